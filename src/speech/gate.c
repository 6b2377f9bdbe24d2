#include "gate.h"

#include <math.h>
#include <stdlib.h>

#include "ood/base/memory.h"
#include "ood/base/scalar.h"

enum {
    MS = CLIP_RATE_HZ / 1000,
    PRE_ROLL = 400 * MS,
    SHORTEST_TAIL = LISTENER_TAIL_MS * MS,
    LONGEST_TAIL = 700 * MS,
    PAUSE = 100 * MS,
    END_OF_WORDS = 200 * MS,
    END_OF_HANDS_FREE = 650 * MS, /* Longer than the breath between two joined orders */
    LONGEST_HANDS_FREE = 12000 * MS,
    WARNING_LASTS = 4000 * MS,
    ONSET_FRAMES = 8,
    SMOOTHING_FRAMES = 3,
    CLIPPED_SAMPLE = 32600,
    CLIPPED_SAMPLES_ALLOWED = 40,
};

#define SPEECH_ABOVE_FLOOR_DB 8.0
#define ONSET_ABOVE_FLOOR_DB 12.0
#define ONSET_BELOW_USUAL_DB 28.0 /* Fainter talk is someone else's */
#define SPEECH_RANGE_DB 35.0      /* Below the crest, a sound is breath or echo */
#define CLEAR_SPEECH_DB 25.0
#define TOO_QUIET_BELOW_USUAL_DB 20.0
#define METER_USUAL_FILL 0.75
#define METER_RANGE_DB 50.0
#define METER_FALL_DB 0.4 /* Each frame */

static double sample_at(const struct gate *gate, int64_t position)
{
    return position < 0 ? 0.0 : gate->ring[position % GATE_RING_SAMPLES];
}

/* Of the latest frames. An emphasis near 1 takes out the low notes. */
static double level_db(const struct gate *gate, int frames, double emphasis)
{
    const int count = frames * GATE_FRAME_SAMPLES;
    double sum = 0.0, squares = 0.0;
    for (int64_t at = gate->position - count; at < gate->position; at++) {
        const double sample = (sample_at(gate, at) - emphasis * sample_at(gate, at - 1)) / INT16_MAX;
        sum += sample;
        squares += sample * sample;
    }
    const double variance = (squares - sum * sum / count) / count;
    return fmax(10.0 * log10(fmax(variance, 1e-12)), GATE_SILENCE_DB);
}

static double track_floor(struct gate *gate, double weighted_db)
{
    const int64_t frame = gate->position / GATE_FRAME_SAMPLES - SMOOTHING_FRAMES;
    if (frame < 0)
        return weighted_db;
    gate->history_db[frame % GATE_HISTORY_FRAMES] = weighted_db;
    double floor_db = weighted_db;
    for (int64_t i = 0; i < frame && i < GATE_HISTORY_FRAMES; i++)
        floor_db = fmin(floor_db, gate->history_db[i]);
    return floor_db;
}

static void begin(struct gate *gate, enum gate_state state)
{
    const int64_t start = gate->position - PRE_ROLL;
    gate->state = state;
    gate->mark.start = start > gate->last_end ? start : gate->last_end;
    gate->clipped_samples = 0;
    gate->loudest_db = gate->meter_db;
    gate->crest_db = GATE_SILENCE_DB;
    gate->warning = LEVEL_FINE;
}

static void warn(struct gate *gate, enum level_warning warning)
{
    gate->warning = warning;
    gate->warned_at = gate->position;
}

static void end_frame(struct gate *gate)
{
    const double plain_db = level_db(gate, 2, 0.0), weighted_db = level_db(gate, SMOOTHING_FRAMES, 0.9);
    gate->floor_db = track_floor(gate, weighted_db);
    gate->meter_db =
        gate->position == GATE_FRAME_SAMPLES ? plain_db : fmax(plain_db, gate->meter_db - METER_FALL_DB);
    const bool loud = weighted_db > gate->floor_db + ONSET_ABOVE_FLOOR_DB &&
                      plain_db > gate->usual_db - ONSET_BELOW_USUAL_DB;
    gate->speech_run = loud ? gate->speech_run + 1 : 0;
    if (gate->state == GATE_IDLE && gate->hands_free && gate->speech_run >= ONSET_FRAMES)
        begin(gate, GATE_HANDS_FREE);
    if (gate->state == GATE_IDLE)
        return;
    gate->loudest_db = fmax(gate->loudest_db, plain_db);
    gate->crest_db = fmax(gate->crest_db, weighted_db);
    if (weighted_db > fmax(gate->floor_db + SPEECH_ABOVE_FLOOR_DB, gate->crest_db - SPEECH_RANGE_DB))
        gate->mark.speech_end = gate->position;
    if (gate->clipped_samples > CLIPPED_SAMPLES_ALLOWED)
        warn(gate, LEVEL_CLIPPING);
}

bool gate_feed(struct gate *gate, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        gate->ring[gate->position++ % GATE_RING_SAMPLES] = samples[i];
        gate->clipped_samples += gate->state != GATE_IDLE && abs(samples[i]) >= CLIPPED_SAMPLE;
        if (gate->position % GATE_FRAME_SAMPLES == 0)
            end_frame(gate);
    }
    const int64_t quiet = gate->position - gate->mark.speech_end, tail = gate->position - gate->released_at;
    if (gate->state == GATE_HANDS_FREE)
        return quiet >= END_OF_HANDS_FREE || gate->position - gate->mark.start >= LONGEST_HANDS_FREE;
    return gate->state == GATE_RELEASED &&
           (tail >= LONGEST_TAIL || (tail >= SHORTEST_TAIL && quiet >= END_OF_WORDS));
}

void gate_press(struct gate *gate)
{
    if (gate->state == GATE_IDLE)
        begin(gate, GATE_HELD);
    gate->state = GATE_HELD;
}

void gate_release(struct gate *gate)
{
    if (gate->state != GATE_HELD)
        return;
    gate->state = GATE_RELEASED;
    gate->released_at = gate->position;
}

bool gate_in_pause(const struct gate *gate)
{
    /* In noise a soft word can pass for a pause, so only the key's release is believed. */
    const bool believed = gate->state == GATE_RELEASED || gate->crest_db > gate->floor_db + CLEAR_SPEECH_DB;
    return gate->state != GATE_IDLE && believed && gate->mark.speech_end > gate->mark.start &&
           gate->position - gate->mark.speech_end >= PAUSE;
}

struct clip gate_copy(const struct gate *gate)
{
    const int64_t length = gate->position - gate->mark.start;
    const int64_t count = length < GATE_RING_SAMPLES ? length : GATE_RING_SAMPLES;
    const struct clip clip = {memory_new((size_t)count + 1, sizeof(int16_t)), (size_t)count};
    for (int64_t i = 0; i < count; i++)
        clip.samples[i] = gate->ring[(gate->position - count + i) % GATE_RING_SAMPLES];
    return clip;
}

void gate_close(struct gate *gate)
{
    if (gate->loudest_db < gate->usual_db - TOO_QUIET_BELOW_USUAL_DB)
        warn(gate, LEVEL_TOO_QUIET);
    gate->state = GATE_IDLE;
    gate->last_end = gate->position;
}

struct microphone_level gate_level(const struct gate *gate)
{
    return (struct microphone_level){
        .talking = gate->state != GATE_IDLE,
        .fill = gate->position < GATE_FRAME_SAMPLES
                    ? 0.0
                    : scalar_clamp(METER_USUAL_FILL + (gate->meter_db - gate->usual_db) / METER_RANGE_DB, 0.0,
                                   1.0),
        .warning = gate->position - gate->warned_at < WARNING_LASTS ? gate->warning : LEVEL_FINE,
    };
}
