#include "names.h"

#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/orders/vocabulary.h"
#include "spell.h"
#include "tokenize.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

enum {
    LONGEST_INITIALS = 5, /* As in "USCGC" */
    LARGEST_COUNT = 99,
};

static const char *const PHONETIC[] = {
    "alpha",  "bravo", "charlie", "delta",  "echo",     "foxtrot", "golf",   "hotel",  "india",
    "juliet", "kilo",  "lima",    "mike",   "november", "oscar",   "papa",   "quebec", "romeo",
    "sierra", "tango", "uniform", "victor", "whiskey",  "xray",    "yankee", "zulu"};

/* A name may be said without these before it. */
static const char *const TITLES[] = {
    "the",     "tug",    "tugboat", "towboat", "ferry",    "merchant",  "freighter", "tanker",
    "ship",    "vessel", "motor",   "sailing", "fishing",  "trawler",   "boat",      "frigate",
    "warship", "cutter", "pilot",   "yacht",   "sailboat", "submarine", "container", "uss",
    "usns",    "uscgc",  "hms",     "mv",      "ss",       "fv",        NULL};

static bool is_letter(const char *word)
{
    return word[0] && !word[1];
}

/* Returns how many words at the front are titles, such as "tug", "USS" or "M/V". */
static size_t title_count(const struct word_list *name)
{
    size_t count = 0;
    char initials[INPUT_MAX_WORDS + 1] = "";
    for (size_t i = 0; i + 1 < name->count; i++) {
        const char *word = name->words[i];
        if (is_letter(word))
            text_append(initials, sizeof initials, "%s", word);
        else if (i > count || !g_strv_contains(TITLES, word))
            break;
        if (!is_letter(word) || g_strv_contains(TITLES, initials))
            count = i + 1;
    }
    return count;
}

/* Returns how many words from `at` on spell a number under 100, or else 0. */
static size_t read_count(const struct word_list *name, size_t at, int *out_count)
{
    const struct sentence pair =
        sentence_format("%s %s", name->words[at], at + 1 < name->count ? name->words[at + 1] : "");
    for (*out_count = LARGEST_COUNT; *out_count >= 0; --*out_count) {
        const struct sentence spelled = spell_count(*out_count);
        if (text_same(spelled.text, pair.text))
            return 2;
        if (text_same(spelled.text, name->words[at]))
            return 1;
    }
    return 0;
}

/* Every way of saying a name has the same key: "Buoy 32", "buoy three two" and "buoy thirty two". */
static struct sentence key_of(const struct word_list *name, size_t first)
{
    struct sentence key = {""};
    for (size_t at = first; at < name->count;) {
        int count;
        const size_t taken = read_count(name, at, &count);
        const char *word = name->words[at];
        const bool is_phonetic = word[0] >= 'a' && word[0] <= 'z' && text_same(word, PHONETIC[word[0] - 'a']);
        if (taken > 0)
            text_append(key.text, sizeof key.text, "%d", count);
        else
            text_append(key.text, sizeof key.text, "%.*s", is_phonetic ? 1 : INPUT_MAX_LETTERS, word);
        at += taken > 0 ? taken : 1;
    }
    return key;
}

/* Leaves "Amelia Island" of "Amelia Island Light". */
static void drop_last_light(struct word_list *name)
{
    if (name->count > 2 && text_same(name->words[name->count - 1], "light"))
        name->count--;
}

enum name_match name_compare(const char *said, const char *name)
{
    struct word_list a, b;
    if (!tokenize(said, &a) || !tokenize(name, &b) || a.count == 0)
        return NAME_DIFFERS;
    if (text_same(key_of(&a, 0).text, key_of(&b, 0).text))
        return NAME_SAME;
    drop_last_light(&a);
    drop_last_light(&b);
    return text_same(key_of(&a, title_count(&a)).text, key_of(&b, title_count(&b)).text) ? NAME_SHORTENED
                                                                                         : NAME_DIFFERS;
}

/* Parts the letters of initials such as "MSC", which the tokenizer would take for a word. Returns the other
 * words as they are. */
static char *part_initials(const char *name)
{
    GString *parted = g_string_new("");
    const bool has_small_letters = strpbrk(name, LETTERS);
    for (const char *at = name; *at;) {
        size_t length = 0;
        while (g_ascii_isupper(at[length]))
            length++;
        const bool is_initials =
            has_small_letters && length > 1 && length <= LONGEST_INITIALS && !g_ascii_islower(at[length]);
        for (const char *end = at + MAX(length, 1); at < end; at++)
            g_string_append_printf(parted, is_initials ? "%c " : "%c", *at);
    }
    return g_string_free(parted, FALSE);
}

/* Returns how many words it has written the choices for. */
static size_t write_word(GString *grammar, const struct word_list *name, size_t at)
{
    const char *word = name->words[at];
    int count;
    const size_t taken = read_count(name, at, &count);
    if (taken > 0 && count >= 10) {
        g_string_append_printf(grammar, " (%s | %s)", spell_count(count).text, spell_digits(count, 1).text);
        return taken;
    }
    if (is_letter(word))
        g_string_append_printf(grammar, " (%s | %s)", word, PHONETIC[word[0] - 'a']);
    else
        g_string_append_printf(grammar, " %s", word);
    return 1;
}

/* A name in another script can be typed, and is not listened for. */
static bool can_be_said(const struct word_list *name)
{
    for (size_t i = 0; i < name->count; i++)
        if (name->words[i][strspn(name->words[i], LETTERS)])
            return false;
    return name->count > 0;
}

void names_write_rule(GString *grammar, const char *rule, const char *const *names, size_t count)
{
    g_string_append_printf(grammar, "\n<%s> = <VOID>", rule);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *parted = part_initials(names[i]);
        struct word_list name;
        if (!tokenize(parted, &name) || !can_be_said(&name))
            continue;
        const size_t titles = title_count(&name), whole = name.count;
        drop_last_light(&name);
        g_string_append(grammar, titles > 0 ? " | [" : " |");
        for (size_t at = 0; at < name.count;) {
            at += write_word(grammar, &name, at);
            if (at == titles)
                g_string_append(grammar, "]");
        }
        if (name.count < whole)
            g_string_append(grammar, " [light]");
    }
    g_string_append(grammar, ";");
}

const char *own_kind_name(enum own_kind kind)
{
    static const char *const names[] = {"submarine", "warship", "merchant ship"};
    return names[kind];
}
