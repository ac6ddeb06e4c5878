/* Making a move as a person would: with the arrows, two digits, clicks or a drag. */
#ifndef TERMINAL_PLAY_HAND_H
#define TERMINAL_PLAY_HAND_H

#include "terminal/play_sitting.h"

/* Sends the input for a legal move and makes it in the sitting's game, without waiting. In a puzzle
 * of pipes, the move's shape must be the one in hand. */
void play_send_move(Sitting *sitting, Move move, Hand hand);

/* Waits until the saved record replays to the sitting's game. */
void play_wait_recorded(Sitting *sitting);

/* Both of those. */
void play_move(Sitting *sitting, Move move, Hand hand);

/* The bot's choice for the next turn, and making it. */
Plan play_advice(const Sitting *sitting);
void play_turn(Sitting *sitting, Hand hand);

/* Follows the bot to the result screen. */
void play_to_end(Sitting *sitting);

#endif
