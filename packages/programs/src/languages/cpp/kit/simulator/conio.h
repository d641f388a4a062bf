// For simulators that were written on Windows. Any key is Enter.
#pragma once
inline int _getch() { return '\r'; }
inline int getch() { return '\r'; }
inline int _kbhit() { return 1; }
