/* Shaping a line of speech for the crew's circuit. */
#pragma once

#include "ood/speech/clip.h"

/* The part between the silences at either end. It points into the clip. */
struct clip phone_trim(struct clip clip);

/* The narrow, peaky, slightly overdriven sound of a sound-powered phone, at one loudness for every line. */
void phone_filter(struct clip *clip);
