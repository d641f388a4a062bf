#include "Action.h"
#include "Percept.h"
#include "WorldState.h"

class Agent {
 public:
  void Initialize();
  Action Process(Percept& percept);
  void GameOver(int score);

 private:
  WorldState state;
  vector<int> path;
};
