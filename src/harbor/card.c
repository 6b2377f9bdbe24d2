#include "ood/harbor/card.h"

int card_find_leg(const struct card *card, int course_deg, int from_leg)
{
    for (size_t i = 0; i < card->leg_count; i++) {
        const size_t leg = ((size_t)from_leg + i) % card->leg_count;
        if (card->legs[leg].course_deg == course_deg % 360)
            return (int)leg;
    }
    return -1;
}
