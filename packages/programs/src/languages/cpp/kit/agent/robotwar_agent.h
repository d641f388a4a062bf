// Between the host and the adapter for a course's interface, which is compiled with the user's file.
#pragma once

void robotwar_begin_try();
// The senses are bits, from stench to scream. Returns an action in Holder's numbers, or -1.
int robotwar_process(int senses);
void robotwar_game_over(int score);
void robotwar_end_world();

void robotwar_seed(unsigned long long seed);
