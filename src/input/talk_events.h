/* Push-to-talk's share of SDL's events. */
#pragma once

#include <SDL_events.h>

#include "ood/input/action.h"
#include "ood/input/talk.h"

/* True when the event was its own. While an order is being typed, the key is only a key. */
bool talk_take_event(struct talk *talk, const SDL_Event *event, bool typing);

/* Once the queue is empty, since until then a release may have a press behind it. */
void talk_settle(struct talk *talk);

/* True once for each start and end of talking. */
bool talk_changed(struct talk *talk, struct action *out_action);
