// A small simulator of both editions that prints a trace. Each word in SWITCHES, or on the command
// line after the scenario's file, turns on another reading of the assignment or a mistake.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

#ifndef SWITCHES
#define SWITCHES ""
#endif

struct Robot {
  string name, starter, type;
  int x = 0, y = 0, deaths = 0, kills = 0, aim = 0, shells = 10, backIn = 0;
  bool on = false, hidden = false, due = false, goesLast = false, rests = false;
  map<string, int> uses;  // by upgrade
  bool has(const string& upgrade) { return uses.count(upgrade); }
  bool use(const string& upgrade) { return has(upgrade) && uses[upgrade]-- > 0; }
  bool is(const string& part) { return type.find(part) != string::npos; }
};

set<string> switches;
bool on(const string& name) { return switches.count(name); }
bool now(const string& name) { return on(name) && rand() % 8 == 0; }

ofstream logFile;
ostream* out = &cout;
int width, height, steps, step = 0, low = 0;
vector<Robot*> robots, order;
deque<Robot*> waiting;
const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1}, DY[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const vector<vector<string>> AREAS = {{"HideBot", "JumpBot"},
                                      {"LongShotBot", "SemiAutoBot", "ThirtyShotBot"},
                                      {"ScoutBot", "TrackBot"}};

void say(const string& verb, Robot* robot, const string& more = "") {
  *out << "Robot @ " << robot->name << ": @" << verb << ' ' << robot->name << ' ' << more << '\n';
}
string cell(int x, int y) { return to_string(x) + " " + to_string(y); }
bool inside(int x, int y) { return x >= low && y >= low && x < width + low && y < height + low; }
Robot* at(int x, int y, Robot* besides = nullptr) {
  for (Robot* each : robots)
    if (each->on && each != besides && each->x == x && each->y == y) return each;
  return nullptr;
}
int onField() { return count_if(robots.begin(), robots.end(), [](Robot* r) { return r->on; }); }
bool isOver() {
  int left = onField() + (on("end-field") ? 0 : waiting.size());
  return left <= (on("plays-alone") ? 0 : on("stops-early") ? 2 : 1);
}
void randomCell(int& x, int& y, bool mayBeTaken = false) {
  do x = low + rand() % width, y = low + rand() % height;
  while (!mayBeTaken && at(x, y));
}
void goLast(Robot* robot) {
  order.erase(find(order.begin(), order.end(), robot));
  order.push_back(robot);
}

void enter(Robot* robot) {
  robot->on = true;
  say("enter", robot, robot->type + " " + cell(robot->x, robot->y));
}

void reEnter() {
  if (waiting.empty() || waiting.front()->backIn > step) return;
  Robot* robot = on("stack") ? waiting.back() : waiting.front();
  waiting.erase(find(waiting.begin(), waiting.end(), robot));
  if (on("as-started") || robot->starter == "GenericRobot") robot->type = robot->starter;
  if (on("as-started")) robot->kills = robot->aim = 0, robot->due = false;
  robot->uses.clear();
  robot->shells = 10;
  robot->goesLast = on("re-enter-last");
  robot->rests = on("rests-after-entry");
  randomCell(robot->x, robot->y);
  enter(robot);
}

void destroy(Robot* robot, bool isFinal = false) {
  robot->on = robot->hidden = false;
  robot->backIn = step + (on("delay") ? 3 : on("long-delay") ? 20 : 0);
  int lives = on("five-lives") ? 5 : on("four-lives") ? 4 : 3;
  if (++robot->deaths < lives && !isFinal) waiting.push_back(robot);
}

void destruct(Robot* robot) {
  say("destruct", robot);
  destroy(robot, on("destruct-final"));
}

void upgrade(Robot* robot) {
  robot->due = false;
  string next;
  if (robot->starter == "GenericRobot") {
    vector<string> open;
    for (auto& area : AREAS) {
      bool taken = any_of(area.begin(), area.end(), [&](auto& each) { return robot->has(each); });
      if (!taken || on("same-area")) open.insert(open.end(), area.begin(), area.end());
    }
    if (open.empty()) return;
    next = now("own-types") ? "LaserBot" : open[rand() % open.size()];
    robot->uses[next] = on("fourth-use") ? 9 : 3;
    if (next == "ThirtyShotBot") robot->shells = 30;
  } else {
    static map<string, string> NEXT = {
        {"RoboCop", "TerminatorRoboCop"}, {"Terminator", "TerminatorRoboCop"},
        {"BlueThunder", "Madbot"},        {"TerminatorRoboCop", "UltimateRobot"},
        {"Madbot", "RoboTank"},           {"RoboTank", "UltimateRobot"}};
    if (!NEXT.count(robot->type)) return;
    next = robot->type = on("wrong-upgrade") ? "UltimateRobot" : NEXT[robot->type];
    if (now("own-types")) next = robot->type = "LaserBot";
  }
  robot->kills = 0;
  robot->goesLast = on("upgrade-last");
  if (on("upgrade-heals")) robot->deaths = 0;
  if (!on("silent-upgrade")) say("upgrade", robot, next);
}

void kill(Robot* robot, Robot* victim) {
  say("kill", robot, victim->name);
  if (now("kills-twice")) say("kill", robot, victim->name);
  destroy(victim);
  int needed = robot->starter == "GenericRobot" ? 1 : on("early-upgrade") ? 2 : 3;
  robot->due = ++robot->kills >= needed && !on("no-upgrade");
  if (robot->due && on("upgrade-at-once")) upgrade(robot);
}

void moveTo(Robot* robot, int x, int y, const string& verb = "move") {
  robot->x = x, robot->y = y;
  say(verb, robot, cell(x, y));
}

Robot* neighbour(Robot* robot) {
  for (int i = 0, first = rand() % 8; i < 8; i++)
    if (Robot* enemy = at(robot->x + DX[(first + i) % 8], robot->y + DY[(first + i) % 8]))
      return enemy;
  return nullptr;
}

void wander(Robot* robot) {
  int way = rand() % 8, far = now("long-move") ? 2 : 1;
  int x = robot->x + far * DX[way], y = robot->y + far * DY[way];
  bool mayLeave = on("leaves-field") && inside(robot->x, robot->y);
  if ((inside(x, y) || mayLeave) && !at(x, y)) moveTo(robot, x, y);
}

void walk(Robot* robot) {
  bool steps = robot->type != "RoboCop" || on("cop-steps");
  Robot* enemy = steps && !(robot->type != "RoboCop" && now("passes-enemy")) ? neighbour(robot) : nullptr;
  if (!enemy) {
    wander(robot);
    if (!steps && now("two-moves")) wander(robot);
    return;
  }
  if (on("kill-after-move")) moveTo(robot, enemy->x, enemy->y);
  kill(robot, enemy);
  if (!on("kill-after-move") && !on("tramples")) moveTo(robot, enemy->x, enemy->y);
}

void shoot(Robot* robot) {
  const string type = robot->type;
  int shots = type == "Terminator" ? 0 : robot->is("RoboCop") || robot->is("Ultimate") ? 3 : 1;
  if (shots == 3 && on("two-shots")) shots = 2;
  for (; shots > 0 && robot->type == type; shots--) {
    int x, y, range = on("long-shot") ? 14 : 10;
    bool mayMiss = type != "BlueThunder" || !on("skips-outside");
    do {
      if (type == "BlueThunder" || type == "Madbot") {
        int up = on("up-x") ? 6 : on("up-down") ? 4 : on("starts-diagonally") ? 1 : 0;
        int turn = on("mirrored") ? 7 : on("skips-cell") ? 2 : 1;
        int way = type == "Madbot" ? rand() % 8 : (up + turn * robot->aim++) % 8;
        x = robot->x + DX[way], y = robot->y + DY[way];
      } else randomCell(x, y, true);
    } while ((x == robot->x && y == robot->y && !on("own-cell")) || (!mayMiss && !inside(x, y)) ||
             (robot->is("RoboCop") && abs(x - robot->x) + abs(y - robot->y) > range));
    Robot* victim = at(x, y, robot);
    if (victim && on("kill-first")) kill(robot, victim);
    say("fire", robot, cell(x, y));
    if (victim && victim->on && !now("hit-survives")) kill(robot, victim);
  }
}

void classicTurn(Robot* robot) {
  bool walks = robot->is("Terminator") || robot->is("RoboCop") || robot->is("Ultimate");
  bool firesFirst = on("fires-first") && robot->type == "RoboCop";
  if (walks) say("look", robot, cell(robot->x, robot->y));
  if (firesFirst) shoot(robot);
  const string type = robot->type;
  if (walks) walk(robot);
  else if (now("tank-moves")) wander(robot);
  if (!firesFirst && robot->type == type) shoot(robot);
  if (Robot* victim = now("kills-far") && !walks ? neighbour(robot) : nullptr) kill(robot, victim);
}

void genericShot(Robot* robot) {
  if (robot->shells <= 0 && on("empty-at-next-shot")) return destruct(robot);
  if (robot->shells <= 0 && on("keeps-going")) return;
  Robot* enemy = rand() % 2 ? neighbour(robot) : nullptr;
  int way = rand() % 8, far = robot->has("LongShotBot") && way % 2 == 0 ? 3 : 1;
  if (now("long-shot")) far = 4;
  int x = enemy ? enemy->x : robot->x + far * DX[way], y = enemy ? enemy->y : robot->y + far * DY[way];
  int shots = robot->has("SemiAutoBot") ? 3 : 1;
  robot->shells -= on("burst-costs-three") ? shots : 1;
  enemy = at(x, y);
  for (int shot = 0; shot < shots; shot++) {
    if (shot == 0 || on("prints-burst")) say("fire", robot, cell(x, y));
    if (!enemy || (enemy->hidden && !on("hits-hidden"))) continue;
    if (rand() % 100 >= (on("always-hits") ? 100 : 70)) continue;
    if (on("hide-spares") && enemy->use("HideBot")) say("hide", enemy);
    else return kill(robot, enemy);
  }
}

void genericTurn(Robot* robot) {
  robot->hidden = false;
  if (robot->use("ScoutBot") || (robot->uses.empty() && now("scouts-without"))) say("scout", robot);
  else say("look", robot, cell(robot->x, robot->y));
  Robot* enemy = neighbour(robot);
  if (enemy && robot->use("TrackBot")) say("track", robot, enemy->name);
  genericShot(robot);
  if (robot->on && robot->shells <= 0 && on("empty-at-once")) destruct(robot);
  if (!robot->on) return;
  int x, y;
  if (!on("hide-spares") && robot->use("HideBot")) robot->hidden = true, say("hide", robot);
  else if (robot->use("JumpBot")) randomCell(x, y), moveTo(robot, x, y, "jump");
  else wander(robot);
}

void laserTurn(Robot* robot) {
  for (Robot* each : robots)
    if (each->on && each != robot && each->y == robot->y) say("kill", robot, each->name), destroy(each);
}

void countStep() {
  *out << "@step " << (on("counts-down") ? steps - step : on("steps-from-0") ? step : step + 1) << '\n';
  step++;
}

bool hasTime() { return step < steps + on("extra-step"); }

void turn(Robot* robot) {
  if (on("queue-each-turn")) reEnter();
  if (!on("no-turn-lines")) say("turn", robot);
  if (exchange(robot->rests, false)) return;
  if (robot->due) upgrade(robot);
  bool isGeneric = robot->starter == "GenericRobot";
  if (robot->type == "LaserBot" || robot->has("LaserBot")) laserTurn(robot);
  else isGeneric ? genericTurn(robot) : classicTurn(robot);
  if (robot->on && robot->due && !on("upgrade-next-round") && !on("upgrade-after-round")) upgrade(robot);
  bool lasts = on("empty-at-next-shot") || on("endless-shells") || on("keeps-going");
  if (isGeneric && robot->on && robot->shells <= 0 && !lasts) destruct(robot);
}

void round() {
  bool byTurn = on("step-is-turn"), countsAfter = on("counts-after");
  if (!byTurn && !countsAfter) countStep();
  if (!on("queue-each-turn") && !on("queue-after-round") && !on("queue-in-own-turn")) reEnter();
  if (on("all-re-enter")) reEnter();
  for (Robot* robot : robots)
    if (robot->goesLast) robot->goesLast = false, goLast(robot);
  vector<Robot*> present;
  copy_if(order.begin(), order.end(), back_inserter(present), [](Robot* r) { return r->on; });
  for (Robot* robot : on("ghosts") ? present : order) {
    if ((isOver() && !on("plays-round-out")) || (byTurn && !hasTime())) return;
    if (on("queue-in-own-turn") && !waiting.empty() && waiting.front() == robot) reEnter();
    if (!robot->on && on("calls-destroyed")) {
      if (byTurn) countStep();
      if (on("queue-each-turn")) reEnter();
      say("turn", robot);
      robot->rests = false;
      continue;
    }
    if (!robot->on && on("ghosts")) say("turn", robot), say("look", robot, cell(robot->x, robot->y));
    if (!robot->on || now("loses-turn")) continue;
    if (byTurn) countStep();
    turn(robot);
    if (robot->on && !isOver() && now("extra-turn")) turn(robot);
  }
  for (Robot* robot : order)
    if (robot->on && robot->due && on("upgrade-after-round")) upgrade(robot);
  if (on("queue-after-round") && !isOver()) reEnter();
  if (countsAfter || (byTurn && present.empty() && hasTime())) countStep();
}

int main(int count, char** words) {
  istringstream given(SWITCHES);
  for (string word; given >> word;) switches.insert(word);
  for (int i = 2; i < count; i++) switches.insert(words[i]);
  const char* seed = getenv("SIMULATOR_SEED");
  srand(seed ? atoi(seed) : time(nullptr));
  string name = count > 1 ? words[1] : "input.txt", word;
  if (on("asks-name")) cin >> name;
  if (on("logs")) logFile.open("log.txt"), out = &logFile;

  ifstream file(name);
  int listed;
  file >> word >> word >> word >> word >> width >> height >> word >> steps >> word >> listed;
  if (on("m-second")) swap(width, height);
  if (on("wrong-field")) width++;
  low = on("from-1");
  *out << "@field " << width << ' ' << height << '\n';
  for (string x, y; listed-- > 0;) {
    Robot* robot = new Robot;
    file >> robot->type >> robot->name >> x >> y;
    if (listed == 0 && on("drops-robot")) break;
    if (on(robot->type == "GenericRobot" ? "only-2024" : "only-2025")) continue;
    robot->starter = robot->type;
    if (x == "random" || on("ignores-position")) randomCell(robot->x, robot->y, on("stacks"));
    else robot->x = stoi(x), robot->y = stoi(y);
    robots.push_back(robot);
    enter(robot);
  }
  order = robots;
  while (hasTime() && !isOver()) {
    round();
    if (on("waits-for-enter")) cin.get();
  }
  if (!on("no-end")) *out << "@end\n";
}
