#include "each_run.h"

#include "ood/base/log.h"

enum status each_run(const struct arguments *arguments,
                     enum status (*take)(const struct run *run, void *context, struct why *why),
                     void *context, struct why *why)
{
    enum status worst = STATUS_OK;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        struct run *run = NULL;
        enum status status = run_read(arguments->operands[i], &run, why);
        if (status == STATUS_OK)
            status = take(run, context, why);
        run_free(run);
        if (status != STATUS_OK)
            log_line("%s", why->text);
        worst = status > worst ? status : worst;
    }
    why->text[0] = '\0';
    return worst;
}
