// Adapts ROBOTWAR_AGENT, a class for Holder's simulator.
static ROBOTWAR_AGENT* robotwar_agent;

void robotwar_begin_try() {
  if (!robotwar_agent) robotwar_agent = new ROBOTWAR_AGENT();
  robotwar_agent->Initialize();
}

int robotwar_process(int robotwar_senses) {
  Percept robotwar_percept;
  robotwar_percept.Stench = robotwar_senses & 1;
  robotwar_percept.Breeze = robotwar_senses & 2;
  robotwar_percept.Glitter = robotwar_senses & 4;
  robotwar_percept.Bump = robotwar_senses & 8;
  robotwar_percept.Scream = robotwar_senses & 16;
  return robotwar_agent->Process(robotwar_percept);
}

void robotwar_game_over(int robotwar_score) { robotwar_agent->GameOver(robotwar_score); }

void robotwar_end_world() { delete robotwar_agent; }
