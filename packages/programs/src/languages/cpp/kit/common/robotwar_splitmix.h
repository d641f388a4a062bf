// The generator SplitMix64, by Steele, Lea and Flood.
static unsigned splitMix(unsigned long long& state) {
  unsigned long long mixed = state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return (mixed ^ mixed >> 31) >> 32;
}
