#include "display/monitors.h"

#include <SDL.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/view/display.h"

int monitor_middle(int monitor)
{
    const int count = SDL_GetNumVideoDisplays();
    if (monitor > count)
        log_line("there is no monitor %d, only %d; using the first", monitor, count);
    return (int)SDL_WINDOWPOS_CENTERED_DISPLAY(
        (unsigned)(monitor >= 1 && monitor <= count ? monitor - 1 : 0));
}

struct name_list display_monitors(void)
{
    struct name_list list = {0};
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        SDL_DisplayMode mode = {0};
        SDL_GetDesktopDisplayMode(i, &mode);
        const char *name = SDL_GetDisplayName(i);
        char line[256];
        text_format(line, sizeof line, "%s, %dx%d", name ? name : "unnamed", mode.w, mode.h);
        if (mode.refresh_rate > 0)
            text_append(line, sizeof line, " at %d Hz", mode.refresh_rate);
        ARRAY_PUSH(list.names, list.count, memory_copy_text(line));
    }
    return list;
}
