/* What the acoustic model is given: the cepstra of the speech in a clip, with the noise turned down. */
#pragma once

#include <stdbool.h>

#include "ood/speech/clip.h"

enum {
    CEPSTRUM_SIZE = 13
};

struct cepstrum {
    float terms[CEPSTRUM_SIZE];
    float above_noise_db;
};

/* The caller frees the frames. With nothing above the noise there are none. */
struct cepstra {
    struct cepstrum *frames;
    size_t count;
    double crest_db; /* Above the noise */
    bool spoiled;    /* As in the spectrum */
};

struct cepstra cepstra_of(const struct clip *clip);
