/* Three threads meet here: the caller's, SDL's, which feeds the gate, and the worker, which recognizes. The
 * worker starts on an utterance as soon as the speaker pauses, so the result is often ready at the release.
 */
#include "ood/speech/listener.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "gate.h"
#include "microphone.h"
#include "ood/base/clock.h"
#include "ood/base/memory.h"

#define DEVICE_CHECK_NS (100 * NS_PER_MS)
#define STALL_NS (2 * NS_PER_S)

enum fault {
    FAULT_MICROPHONE,
    FAULT_RECOGNIZER,
    FAULT_COUNT,
};

struct job {
    struct utterance utterance;
    struct speech_context context;
    struct gate_mark mark; /* All zeros for a clip that was handed in */
    int64_t ended_ns;
    bool unasked; /* No key was pressed for it */
};

struct listener {
    const struct phrasebook *book;
    char *device;
    bool device_required; /* One that is only remembered gives way to the default */
    bool report_talk;
    struct microphone microphone;
    pthread_t thread;
    bool has_thread;

    struct recognizer *recognizer; /* These three are the worker's own */
    struct gate_mark early_mark;
    struct hearing early_hearing;

    pthread_mutex_t lock; /* For what follows */
    pthread_cond_t wake;
    struct gate gate;
    bool listening;
    int64_t fed_ns;
    int64_t released_ns;
    int64_t release_tag, context_tag;
    struct speech_context context;
    struct job *jobs;
    size_t job_count;
    size_t heard_count; /* The first jobs are done, and wait to be polled */
    struct why faults[FAULT_COUNT];
    bool closing;
};

static void add_job(struct listener *listener, struct job job)
{
    job.context = listener->context;
    listener->jobs = memory_resize(listener->jobs, listener->job_count + 1, sizeof job);
    listener->jobs[listener->job_count++] = job;
    pthread_cond_signal(&listener->wake);
}

static struct job take_job(struct listener *listener, size_t index)
{
    const struct job job = listener->jobs[index];
    listener->job_count--;
    memmove(&listener->jobs[index], &listener->jobs[index + 1], (listener->job_count - index) * sizeof job);
    return job;
}

static void end_utterance(struct listener *listener)
{
    const bool by_key = listener->gate.state == GATE_RELEASED;
    struct job job = {.utterance.tag = by_key ? listener->release_tag : listener->context_tag,
                      .utterance.crest_db = listener->gate.loudest_db,
                      .mark = listener->gate.mark,
                      .ended_ns = by_key ? listener->released_ns : clock_now_ns(),
                      .unasked = listener->gate.state == GATE_HANDS_FREE};
    job.utterance.clip = gate_copy(&listener->gate);
    gate_close(&listener->gate);
    add_job(listener, job);
}

static void take_sound(void *context, const int16_t *samples, size_t count)
{
    struct listener *listener = context;
    pthread_mutex_lock(&listener->lock);
    listener->fed_ns = clock_now_ns();
    if (gate_feed(&listener->gate, samples, count))
        end_utterance(listener);
    else if (gate_in_pause(&listener->gate))
        pthread_cond_signal(&listener->wake);
    pthread_mutex_unlock(&listener->lock);
}

/* Lets go of the lock meanwhile. */
static struct hearing hear(struct listener *listener, struct clip clip, struct speech_context context)
{
    if (!listener->recognizer)
        return (struct hearing){.reason = "there is no recognizer"};
    pthread_mutex_unlock(&listener->lock);
    const struct hearing hearing = recognizer_hear(listener->recognizer, &clip, &context);
    pthread_mutex_lock(&listener->lock);
    return hearing;
}

static bool was_heard_early(const struct listener *listener, struct gate_mark mark)
{
    return mark.speech_end > mark.start && mark.start == listener->early_mark.start &&
           mark.speech_end == listener->early_mark.speech_end;
}

static void hear_early(struct listener *listener)
{
    struct clip clip = gate_copy(&listener->gate);
    listener->early_mark = listener->gate.mark;
    listener->early_hearing = hear(listener, clip, listener->context);
    clip_free(&clip);
}

static void hear_next_job(struct listener *listener)
{
    const struct job job = listener->jobs[listener->heard_count];
    const struct hearing hearing = was_heard_early(listener, job.mark)
                                       ? listener->early_hearing
                                       : hear(listener, job.utterance.clip, job.context);
    /* An open microphone hears coughs, talk and the crew itself, none of which should draw "say again". */
    if (job.unasked && !listener->report_talk && !hearing.meant_as_order) {
        struct job unwanted = take_job(listener, listener->heard_count);
        clip_free(&unwanted.utterance.clip);
        return;
    }
    struct utterance *utterance = &listener->jobs[listener->heard_count++].utterance;
    utterance->hearing = hearing;
    utterance->delay_s = clock_seconds_since(job.ended_ns);
}

static void stop_listening(struct listener *listener, const struct why *why)
{
    listener->listening = false;
    listener->gate.hands_free = false;
    listener->faults[FAULT_MICROPHONE] = *why;
    if (listener->gate.state != GATE_IDLE)
        end_utterance(listener);
}

static void watch_microphone(struct listener *listener)
{
    if (listener->listening && microphone_unplugged(&listener->microphone))
        stop_listening(listener, &(struct why){"the microphone was unplugged"});
    else if (listener->gate.state == GATE_RELEASED && clock_now_ns() - listener->fed_ns > STALL_NS)
        end_utterance(listener);
    if (listener->heard_count == listener->job_count) {
        const int64_t until_ns = clock_now_ns() + DEVICE_CHECK_NS;
        const struct timespec until = {until_ns / NS_PER_S, until_ns % NS_PER_S};
        pthread_cond_clockwait(&listener->wake, &listener->lock, CLOCK_MONOTONIC, &until);
    }
}

static enum status open_microphone(struct listener *listener, struct why *why)
{
    const enum status status = microphone_open(&listener->microphone, listener->device, why);
    if (status == STATUS_OK || listener->device_required || !listener->device[0])
        return status;
    return microphone_open(&listener->microphone, "", why);
}

static void *work(void *context)
{
    struct listener *listener = context;
    struct why why;
    if (listener->microphone.system_started && open_microphone(listener, &why) != STATUS_OK) {
        pthread_mutex_lock(&listener->lock);
        listener->gate.state = GATE_IDLE;
        stop_listening(listener, &why);
        pthread_mutex_unlock(&listener->lock);
    }
    const enum status status = recognizer_open(listener->book, &listener->recognizer, &why);

    pthread_mutex_lock(&listener->lock);
    if (status != STATUS_OK)
        listener->faults[FAULT_RECOGNIZER] = why;
    while (!listener->closing) {
        if (listener->heard_count < listener->job_count)
            hear_next_job(listener);
        else if (gate_in_pause(&listener->gate) && !was_heard_early(listener, listener->gate.mark))
            hear_early(listener);
        else
            watch_microphone(listener);
    }
    pthread_mutex_unlock(&listener->lock);
    microphone_close(&listener->microphone);
    recognizer_close(listener->recognizer);
    return NULL;
}

struct listener *listener_open(const struct listener_desc *desc)
{
    struct listener *listener = memory_new(1, sizeof *listener);
    listener->book = desc->book;
    listener->device = memory_copy_text(desc->device        ? desc->device
                                        : desc->calibration ? desc->calibration->device
                                                            : "");
    listener->device_required = desc->device;
    listener->report_talk = desc->report_talk;
    listener->gate.usual_db = desc->calibration ? desc->calibration->speech_db : GATE_TYPICAL_SPEECH_DB;
    listener->microphone = (struct microphone){.callback = take_sound, .context = listener};
    listener->gate.hands_free = desc->hands_free;
    pthread_mutex_init(&listener->lock, NULL);
    pthread_cond_init(&listener->wake, NULL);
    listener->listening =
        desc->use_microphone &&
        microphone_start_system(&listener->microphone, &listener->faults[FAULT_MICROPHONE]) == STATUS_OK;
    listener->has_thread = pthread_create(&listener->thread, NULL, work, listener) == 0;
    if (!listener->has_thread) {
        listener->listening = false;
        why_set(&listener->faults[FAULT_RECOGNIZER], "the recognizer could not start a thread");
    }
    return listener;
}

void listener_close(struct listener *listener)
{
    if (!listener)
        return;
    pthread_mutex_lock(&listener->lock);
    listener->closing = true;
    pthread_cond_signal(&listener->wake);
    pthread_mutex_unlock(&listener->lock);
    if (listener->has_thread)
        pthread_join(listener->thread, NULL);
    microphone_stop_system(&listener->microphone);
    for (size_t i = 0; i < listener->job_count; i++)
        clip_free(&listener->jobs[i].utterance.clip);
    free(listener->jobs);
    free(listener->device);
    free(listener);
}

bool listener_poll_fault(struct listener *listener, struct why *why)
{
    bool found = false;
    pthread_mutex_lock(&listener->lock);
    for (size_t i = 0; i < FAULT_COUNT && !found; i++) {
        found = listener->faults[i].text[0];
        if (found)
            *why = listener->faults[i];
        listener->faults[i].text[0] = '\0';
    }
    pthread_mutex_unlock(&listener->lock);
    return found;
}

void listener_press(struct listener *listener)
{
    pthread_mutex_lock(&listener->lock);
    if (listener->listening)
        gate_press(&listener->gate);
    pthread_mutex_unlock(&listener->lock);
}

void listener_release(struct listener *listener, int64_t tag)
{
    pthread_mutex_lock(&listener->lock);
    if (listener->gate.state == GATE_HELD) {
        gate_release(&listener->gate);
        listener->release_tag = tag;
        listener->released_ns = clock_now_ns();
        pthread_cond_signal(&listener->wake);
    }
    pthread_mutex_unlock(&listener->lock);
}

void listener_cancel(struct listener *listener)
{
    pthread_mutex_lock(&listener->lock);
    if (listener->gate.state == GATE_HELD)
        gate_close(&listener->gate);
    pthread_mutex_unlock(&listener->lock);
}

void listener_set_context(struct listener *listener, const struct speech_context *context, int64_t tag)
{
    pthread_mutex_lock(&listener->lock);
    listener->context = *context;
    listener->context_tag = tag;
    pthread_mutex_unlock(&listener->lock);
}

void listener_submit(struct listener *listener, struct clip clip, int64_t tag)
{
    pthread_mutex_lock(&listener->lock);
    add_job(listener, (struct job){.utterance = {.clip = clip, .tag = tag}, .ended_ns = clock_now_ns()});
    pthread_mutex_unlock(&listener->lock);
}

bool listener_poll(struct listener *listener, struct utterance *out_utterance)
{
    pthread_mutex_lock(&listener->lock);
    const bool any = listener->heard_count > 0;
    if (any) {
        *out_utterance = take_job(listener, 0).utterance;
        listener->heard_count--;
    }
    pthread_mutex_unlock(&listener->lock);
    return any;
}

struct microphone_level listener_level(struct listener *listener)
{
    pthread_mutex_lock(&listener->lock);
    struct microphone_level level = gate_level(&listener->gate);
    level.open = listener->listening && listener->gate.position > 0;
    pthread_mutex_unlock(&listener->lock);
    return level;
}
