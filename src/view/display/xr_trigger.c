#include "display/xr.h"
#include "ood/base/memory.h"

static const struct {
    const char *profile, *input;
} controllers[] = {
    {"khr/simple_controller", "select/click"},        {"htc/vive_controller", "trigger/click"},
    {"valve/index_controller", "trigger/click"},      {"oculus/touch_controller", "trigger/value"},
    {"microsoft/motion_controller", "trigger/value"},
};

static enum status suggest(const struct xr *xr, XrAction action, size_t controller, struct why *why)
{
    static const char *const hands[] = {"left", "right"};
    XrActionSuggestedBinding bindings[COUNT_OF(hands)];
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        const struct path input =
            path_format("/user/hand/%s/input/%s", hands[i], controllers[controller].input);
        bindings[i].action = action;
        XR_TRY(xr, StringToPath, xr->instance, input.text, &bindings[i].binding);
    }
    XrInteractionProfileSuggestedBinding suggestion = {.type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
                                                       .countSuggestedBindings = COUNT_OF(bindings),
                                                       .suggestedBindings = bindings};
    const struct path profile = path_format("/interaction_profiles/%s", controllers[controller].profile);
    XR_TRY(xr, StringToPath, xr->instance, profile.text, &suggestion.interactionProfile);
    /* A runtime may not know every controller, and the others still serve. */
    xr->SuggestInteractionProfileBindings(xr->instance, &suggestion);
    return STATUS_OK;
}

enum status trigger_open(const struct xr *xr, struct trigger *out_trigger, struct why *why)
{
    const XrActionSetCreateInfo set = {.type = XR_TYPE_ACTION_SET_CREATE_INFO,
                                       .actionSetName = "bridge",
                                       .localizedActionSetName = "Bridge"};
    const XrActionCreateInfo talk = {.type = XR_TYPE_ACTION_CREATE_INFO,
                                     .actionName = "talk",
                                     .actionType = XR_ACTION_TYPE_BOOLEAN_INPUT,
                                     .localizedActionName = "Push to talk"};
    XR_TRY(xr, CreateActionSet, xr->instance, &set, &out_trigger->set);
    XR_TRY(xr, CreateAction, out_trigger->set, &talk, &out_trigger->action);
    for (size_t i = 0; i < COUNT_OF(controllers); i++)
        TRY(suggest(xr, out_trigger->action, i, why));
    const XrSessionActionSetsAttachInfo sets = {.type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO,
                                                .countActionSets = 1,
                                                .actionSets = &out_trigger->set};
    XR_TRY(xr, AttachSessionActionSets, xr->session, &sets);
    return STATUS_OK;
}

enum status trigger_read(const struct xr *xr, const struct trigger *trigger, bool *out_down, struct why *why)
{
    const XrActionsSyncInfo sync = {.type = XR_TYPE_ACTIONS_SYNC_INFO,
                                    .countActiveActionSets = 1,
                                    .activeActionSets = &(XrActiveActionSet){trigger->set, XR_NULL_PATH}};
    const XrActionStateGetInfo which = {.type = XR_TYPE_ACTION_STATE_GET_INFO, .action = trigger->action};
    XrActionStateBoolean state = {.type = XR_TYPE_ACTION_STATE_BOOLEAN};
    XR_TRY(xr, SyncActions, xr->session, &sync);
    XR_TRY(xr, GetActionStateBoolean, xr->session, &which, &state);
    *out_down = state.isActive && state.currentState;
    return STATUS_OK;
}
