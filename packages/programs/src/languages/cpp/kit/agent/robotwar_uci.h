// Adapts ROBOTWAR_AGENT, a class for UC Irvine's shell.
static Agent* robotwar_agent;

// As in the shell, each game has a new agent, and no destructor of the user's runs.
void robotwar_begin_try() { robotwar_agent = new ROBOTWAR_AGENT(); }

int robotwar_process(int robotwar_senses) {
  switch (robotwar_agent->getAction(robotwar_senses & 1, robotwar_senses & 2, robotwar_senses & 4,
                                    robotwar_senses & 8, robotwar_senses & 16)) {
    case Agent::FORWARD: return 0;
    case Agent::TURN_LEFT: return 1;
    case Agent::TURN_RIGHT: return 2;
    case Agent::GRAB: return 3;
    case Agent::SHOOT: return 4;
    case Agent::CLIMB: return 5;
    default: return -1;
  }
}

void robotwar_game_over(int) {}

void robotwar_end_world() {}
