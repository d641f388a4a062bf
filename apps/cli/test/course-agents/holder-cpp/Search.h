#include "Location.h"

int NewWay(Location from);
void Walk(Location& place, int way, int steps);
