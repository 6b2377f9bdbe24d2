#include "ood/record/recorder.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ood/base/memory.h"
#include "writer.h"

enum {
    COMMIT_EVERY_S = 1,
    FULL_BATCH = 4096,    /* A headless run fills this long before a second is up */
    CLOSING_ATTEMPTS = 60 /* While a reader holds the lock: half a minute in all */
};

/* Its room is kept from one commit to the next, so that the heap stays still. */
struct batch {
    struct entry *entries;
    size_t count;
    size_t room;
};

struct recorder {
    struct writer *writer;
    pthread_t thread;

    pthread_mutex_t lock; /* For all that follows */
    pthread_cond_t wake;
    pthread_cond_t queue_taken;
    struct batch queue;
    bool closing;
    bool failed;
    bool fault_told;
    struct why fault;
};

static void batch_add(struct batch *batch, const struct entry *entry)
{
    if (batch->count == batch->room) {
        batch->room += batch->room > 0 ? batch->room : 2 * (size_t)FULL_BATCH;
        batch->entries = memory_resize(batch->entries, batch->room, sizeof *entry);
    }
    batch->entries[batch->count++] = *entry;
}

static void batch_clear(struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (batch->entries[i].kind == ENTRY_UTTERANCE)
            free(batch->entries[i].utterance.sound);
    batch->count = 0;
}

static void batch_free(struct batch *batch)
{
    batch_clear(batch);
    free(batch->entries);
}

/* Waits until a commit is due, and moves the queue to the end of the batch. Returns whether it is the last.
 */
static bool collect(struct recorder *recorder, struct batch *batch)
{
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    due.tv_sec += COMMIT_EVERY_S;
    pthread_mutex_lock(&recorder->lock);
    while (!recorder->closing && recorder->queue.count < FULL_BATCH &&
           pthread_cond_timedwait(&recorder->wake, &recorder->lock, &due) == 0)
        continue;
    for (size_t i = 0; i < recorder->queue.count; i++)
        batch_add(batch, &recorder->queue.entries[i]);
    recorder->queue.count = 0;
    pthread_cond_signal(&recorder->queue_taken);
    const bool closing = recorder->closing;
    pthread_mutex_unlock(&recorder->lock);
    return closing;
}

static void *write_until_closed(void *context)
{
    struct recorder *recorder = context;
    struct batch batch = {0};
    struct why why;
    enum write_result result = WRITE_DONE;
    for (int closing_attempts = 0; result != WRITE_FAILED && closing_attempts < CLOSING_ATTEMPTS;) {
        closing_attempts += collect(recorder, &batch);
        if (batch.count > 0)
            result = writer_commit(recorder->writer, batch.entries, batch.count, &why);
        if (result != WRITE_BUSY)
            batch_clear(&batch);
        if (result == WRITE_DONE && closing_attempts > 0)
            break;
    }
    batch_free(&batch);
    if (result == WRITE_DONE)
        return NULL;
    pthread_mutex_lock(&recorder->lock);
    recorder->failed = true;
    recorder->fault = why;
    pthread_cond_signal(&recorder->queue_taken);
    pthread_mutex_unlock(&recorder->lock);
    return NULL;
}

enum status recorder_open(const char *path, const struct run_labels *labels, const struct exercise *exercise,
                          struct recorder **out_recorder, struct why *why)
{
    struct writer *writer;
    TRY(writer_create(path, labels, exercise, &writer, why));
    struct recorder *recorder = memory_new(1, sizeof *recorder);
    recorder->writer = writer;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&recorder->wake, &monotonic);
    pthread_cond_init(&recorder->queue_taken, NULL);
    pthread_mutex_init(&recorder->lock, NULL);
    const int error = pthread_create(&recorder->thread, NULL, write_until_closed, recorder);
    if (error != 0) {
        writer_close(writer);
        free(recorder);
        return why_failed(why, "cannot start the thread that writes the run: %s", strerror(error));
    }
    *out_recorder = recorder;
    return STATUS_OK;
}

static void add(struct recorder *recorder, const struct entry *entry)
{
    pthread_mutex_lock(&recorder->lock);
    batch_add(&recorder->queue, entry);
    if (recorder->failed)
        batch_clear(&recorder->queue);
    else if (recorder->queue.count == FULL_BATCH)
        pthread_cond_signal(&recorder->wake);
    pthread_mutex_unlock(&recorder->lock);
}

void recorder_add_sample(struct recorder *recorder, const struct sample *sample)
{
    add(recorder, &(struct entry){ENTRY_SAMPLE, .sample = *sample});
}

void recorder_add_input(struct recorder *recorder, const struct input *input)
{
    add(recorder, &(struct entry){ENTRY_INPUT, .input = *input});
}

void recorder_add_frame(struct recorder *recorder, const struct frame_times *frame)
{
    add(recorder, &(struct entry){ENTRY_FRAME, .frame = *frame});
}

void recorder_add_event(struct recorder *recorder, const struct event *event)
{
    add(recorder, &(struct entry){ENTRY_EVENT, .event = *event});
}

void recorder_add_sighting(struct recorder *recorder, const struct sighting *sighting)
{
    add(recorder, &(struct entry){ENTRY_SIGHTING, .sighting = *sighting});
}

void recorder_add_scenery(struct recorder *recorder, const struct scenery_change *change)
{
    add(recorder, &(struct entry){ENTRY_SCENERY, .scenery = *change});
}

void recorder_add_finding(struct recorder *recorder, const struct finding *finding)
{
    add(recorder, &(struct entry){ENTRY_FINDING, .finding = *finding});
}

void recorder_add_utterance(struct recorder *recorder, const struct heard *heard, const int16_t *sound,
                            size_t sound_count, int rate_hz)
{
    int16_t *copy = memory_new(sound_count, sizeof *copy);
    if (sound_count > 0)
        memcpy(copy, sound, sound_count * sizeof *copy);
    add(recorder, &(struct entry){ENTRY_UTTERANCE, .utterance = {*heard, copy, sound_count, rate_hz}});
}

void recorder_catch_up(struct recorder *recorder)
{
    pthread_mutex_lock(&recorder->lock);
    while (!recorder->failed && recorder->queue.count >= FULL_BATCH)
        pthread_cond_wait(&recorder->queue_taken, &recorder->lock);
    pthread_mutex_unlock(&recorder->lock);
}

bool recorder_poll_fault(struct recorder *recorder, struct why *why)
{
    pthread_mutex_lock(&recorder->lock);
    const bool is_news = recorder->failed && !recorder->fault_told;
    if (is_news) {
        recorder->fault_told = true;
        *why = recorder->fault;
    }
    pthread_mutex_unlock(&recorder->lock);
    return is_news;
}

enum status recorder_close(struct recorder *recorder, struct ending ending, struct why *why)
{
    add(recorder, &(struct entry){ENTRY_ENDING, .ending = ending});
    pthread_mutex_lock(&recorder->lock);
    recorder->closing = true;
    pthread_cond_signal(&recorder->wake);
    pthread_mutex_unlock(&recorder->lock);
    pthread_join(recorder->thread, NULL);

    const enum status status = recorder->failed ? why_failed(why, "%s", recorder->fault.text) : STATUS_OK;
    writer_close(recorder->writer);
    batch_free(&recorder->queue);
    pthread_cond_destroy(&recorder->wake);
    pthread_cond_destroy(&recorder->queue_taken);
    pthread_mutex_destroy(&recorder->lock);
    free(recorder);
    return status;
}
