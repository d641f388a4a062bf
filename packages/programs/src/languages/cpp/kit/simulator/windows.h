#ifdef _WIN32
#include_next <windows.h>
#endif
#define Sleep(milliseconds) ((void)0)
