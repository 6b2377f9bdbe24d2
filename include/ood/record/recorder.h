/* Writes a run file. The disk has a thread of its own, so adding a row never waits for it. */
#pragma once

#include "ood/record/rows.h"
#include "ood/scenario/exercise.h"

struct recorder;

/* Refuses to touch a file that exists. */
enum status recorder_open(const char *path, const struct run_labels *labels, const struct exercise *exercise,
                          struct recorder **out_recorder, struct why *why);

void recorder_add_sample(struct recorder *recorder, const struct sample *sample);
void recorder_add_input(struct recorder *recorder, const struct input *input);
void recorder_add_frame(struct recorder *recorder, const struct frame_times *frame);
void recorder_add_event(struct recorder *recorder, const struct event *event);
void recorder_add_sighting(struct recorder *recorder, const struct sighting *sighting);
void recorder_add_scenery(struct recorder *recorder, const struct scenery_change *change);
void recorder_add_finding(struct recorder *recorder, const struct finding *finding);

/* Copies the sound, which is mono. */
void recorder_add_utterance(struct recorder *recorder, const struct heard *heard, const int16_t *sound,
                            size_t sound_count, int rate_hz);

/* Waits while a full batch is queued. A headless run could outrun the disk, and fill memory. */
void recorder_catch_up(struct recorder *recorder);

/* True once, if writing has failed. What was committed stays readable, and later rows are dropped. */
bool recorder_poll_fault(struct recorder *recorder, struct why *why);

/* Writes what is left and frees the recorder. Fails if anything was lost. */
enum status recorder_close(struct recorder *recorder, struct ending ending, struct why *why);
