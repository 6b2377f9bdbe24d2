/* A replay as an MP4 file. ffmpeg encodes the sound first, and then joins it to the frames. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interrupt.h"
#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "replay_player.h"

#define LONGEST_SYNTHESIS_S 20.0

enum {
    SOUND_STEPS_PER_S = 25,
    FRAMES_PER_SOUND_STEP = AUDIO_RATE_HZ / SOUND_STEPS_PER_S,
};

struct encoder {
    pid_t process;
    FILE *input;
};

/* The options are split at spaces; the two files, of which `sound` may be NULL, are not. */
static enum status encoder_start(const char *input_options, const char *sound, const char *output_options,
                                 const char *output, struct encoder *out_encoder, struct why *why)
{
    char before[256];
    char after[256];
    struct path files[] = {path_format("file:%s", sound ? sound : ""), path_format("file:%s", output)};
    text_format(before, sizeof before, "ffmpeg -v error -y %s -i -%s", input_options, sound ? " -i" : "");
    text_copy(after, sizeof after, output_options);
    char *words[64];
    size_t count = 0;
    for (char *rest = before; rest;)
        words[count++] = strsep(&rest, " ");
    if (sound)
        words[count++] = files[0].text;
    for (char *rest = after; rest;)
        words[count++] = strsep(&rest, " ");
    words[count++] = files[1].text;
    words[count] = NULL;

    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return why_failed(why, "cannot start ffmpeg: %s", strerror(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    /* In a group of its own, so that Ctrl+C stops the frames and still leaves a whole file. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&out_encoder->process, "ffmpeg", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error != 0) {
        close(ends[1]);
        return why_failed(why, "--video needs ffmpeg (%s); on Debian, \"sudo apt install ffmpeg\"",
                          strerror(error));
    }
    out_encoder->input = memory_checked(fdopen(ends[1], "wb"));
    return STATUS_OK;
}

static enum status encoder_finish(struct encoder *encoder, const char *path, struct why *why)
{
    const bool fed = !ferror(encoder->input);
    const bool closed = fclose(encoder->input) == 0;
    int outcome = 0;
    waitpid(encoder->process, &outcome, 0);
    return fed && closed && outcome == 0 ? STATUS_OK : why_failed(why, "ffmpeg could not write %s", path);
}

struct progress {
    const char *task;
    int64_t start_ns;
    long total;
    long shown_pct;
};

/* A terminal gets one line that changes, and a log a line for each tenth. */
static void show_progress(struct progress *progress, long done)
{
    const bool live = isatty(STDERR_FILENO);
    const long pct = 100 * done / progress->total;
    if (pct / (live ? 1 : 10) == progress->shown_pct / (live ? 1 : 10))
        return;
    progress->shown_pct = pct;
    char left[16];
    text_from_duration(clock_seconds_since(progress->start_ns) * (double)(progress->total - done) /
                           (double)done,
                       left, sizeof left);
    fprintf(stderr, "%sood: %s %ld%%, %s left%s", live ? "\r" : "", progress->task, pct, left,
            !live                    ? "\n"
            : done < progress->total ? "  "
                                     : "  \n");
}

/* The voices work on a thread of their own, and here there is no clock to give them time. */
static void await_lines(struct station *station, int count)
{
    const int64_t start_ns = clock_now_ns();
    struct spoken_line line;
    while (count > 0 && clock_seconds_since(start_ns) < LONGEST_SYNTHESIS_S) {
        if (!voice_poll(station->voice, &line)) {
            clock_sleep_ns(NS_PER_MS);
            continue;
        }
        audio_say(station->audio, line.clip.samples, line.clip.count, CLIP_RATE_HZ, line.urgency);
        clip_free(&line.clip);
        count--;
    }
}

static long count_steps(const struct player *player, const struct video_desc *desc, int steps_per_s)
{
    return lround(fmax(1.0, ceil((desc->to_s - desc->from_s) / player->desc.display.speed * steps_per_s)));
}

static enum status record_sound(struct player *player, const struct video_desc *desc, const char *path,
                                struct why *why)
{
    char options[64];
    text_format(options, sizeof options, "-f f32le -ar %d -ac 2", AUDIO_RATE_HZ);
    struct encoder encoder;
    TRY(encoder_start(options, NULL, "-c:a aac -aac_coder fast -b:a 128k -f mp4", path, &encoder, why));
    struct progress progress = {"sound", clock_now_ns(), count_steps(player, desc, SOUND_STEPS_PER_S), 0};
    playback_seek(player->playback, desc->from_s);
    for (long step = 1; step <= progress.total && !interrupt_came() && !ferror(encoder.input); step++) {
        const double time_s = desc->from_s + (double)step * player->desc.display.speed / SOUND_STEPS_PER_S;
        await_lines(&player->station, player_play_to(player, time_s));
        const struct moment moment = player_moment(player);
        station_play(&player->station, &player->run->exercise->boat.hull, &moment, false, false);
        float frames[2 * FRAMES_PER_SOUND_STEP];
        audio_render(player->station.audio, frames, FRAMES_PER_SOUND_STEP);
        fwrite(frames, sizeof frames, 1, encoder.input);
        show_progress(&progress, step);
    }
    TRY(encoder_finish(&encoder, desc->path, why));
    return interrupt_came() ? why_failed(why, "stopped before the first frame") : STATUS_OK;
}

static enum status record_frames(struct player *player, const struct video_desc *desc, const char *sound,
                                 const char *path, struct why *why)
{
    struct view *view = player->station.screen->view;
    const struct view_size size = view_size(view);
    char options[96];
    text_format(options, sizeof options, "-f rawvideo -pix_fmt rgb24 -s %dx%d -r %d", size.width, size.height,
                desc->frames_per_s);
    struct encoder encoder;
    TRY(encoder_start(
        options, sound,
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -c:v libx264 -preset veryfast -pix_fmt yuv420p -c:a copy "
        "-movflags +faststart -f mp4",
        path, &encoder, why));
    struct progress progress = {"picture", clock_now_ns(), count_steps(player, desc, desc->frames_per_s), 0};
    for (long frame = 0; frame < progress.total && !interrupt_came() && !ferror(encoder.input); frame++) {
        playback_seek(player->playback,
                      desc->from_s + (double)frame * player->desc.display.speed / desc->frames_per_s);
        char time[16];
        text_from_duration(floor(player->playback->now.time_s), time, sizeof time);
        player_draw(player, (struct hud_state){.status = time});
        uint8_t *pixels = view_read_pixels(view);
        fwrite(pixels, 3 * (size_t)size.width, (size_t)size.height, encoder.input);
        free(pixels);
        view_swap(view);
        show_progress(&progress, frame + 1);
    }
    return encoder_finish(&encoder, desc->path, why);
}

enum status player_film(struct player *player, const struct video_desc *desc, struct why *why)
{
    const struct path folder = path_parent(desc->path);
    if (access(folder.text, W_OK) != 0)
        return why_bad_input(why, "cannot write %s: %s", desc->path, strerror(errno));
    const struct path draft = path_format("%s/.ood-video-%d", folder.text, (int)getpid());
    const struct path sound = path_format("%s-sound", draft.text);
    const bool has_sound = player->station.audio != NULL;
    /* An ffmpeg that has failed is reported, and must not end this process. */
    signal(SIGPIPE, SIG_IGN);
    enum status status = has_sound ? record_sound(player, desc, sound.text, why) : STATUS_OK;
    if (status == STATUS_OK)
        status = record_frames(player, desc, has_sound ? sound.text : NULL, draft.text, why);
    if (status == STATUS_OK && rename(draft.text, desc->path) != 0)
        status = why_failed(why, "cannot write %s: %s", desc->path, strerror(errno));
    if (status == STATUS_OK && interrupt_came())
        log_line("stopped; %s has the frames so far", desc->path);
    unlink(sound.text);
    unlink(draft.text);
    return status;
}
