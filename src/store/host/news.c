#include "store/host/news.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "modes/modes.h"
#include "store/hash.h"
#include "store/host/entry.h"
#include "store/host/reading.h"
#include "store/host/shelf.h"

#define EVERYONE "all"

enum { FILE_SIZE = 2048, WORDS_A_LINE = 6 };

static const char *const deeds[DEED_COUNT] = {"passed", "summit", "ghost", "solved"};

typedef struct {
    int64_t time;
    Deed deed;
    Person doer;
    const Rules *rules;
    uint64_t fingerprint;
} Note;

typedef LIST_OF(Note) Notes;

/* The new line comes first. An earlier one that says the same goes, and so does what cannot fit. */
static void tell(const Store *store, const char *mark, Deed deed, const Result *result)
{
    HostAccount self = shared_join(store);
    Path name = path_in("news", "%s", mark), path = shared_own_path(&self, name.text), draft;
    char old[FILE_SIZE], text[FILE_SIZE], *rest = old, words[FIRST_LINE_SIZE];
    int lock = shared_lock(&self, name.text), fd = shared_create(&self, '+', &draft);

    text_format(words, sizeof words, " %s @%s %s %d %" PRIu64, deeds[deed], store->player,
                result->rules->name, (int)result->rules->form, result->fingerprint);
    text_format(text, sizeof text, "%jd%s\n", (intmax_t)time(NULL), words);
    file_read_text(path.text, old, sizeof old);
    for (const char *line; (line = strsep(&rest, "\n")) && *line;)
        if (strcmp(line + strcspn(line, " "), words) != 0 &&
            strlen(text) + strlen(line) + 1 < sizeof text)
            text_append(text, sizeof text, "%s\n", line);
    shared_make_parents(&self, name.text);
    if (fd >= 0 && !(file_write(fd, text, strlen(text)) && fchmod(fd, PUBLIC_FILE) == 0 &&
                     rename(draft.text, path.text) == 0))
        unlink(draft.text);
    file_close(&fd);
    file_close(&lock);
}

static bool read_own_claim(const Store *store, TableName table, Claim *claim)
{
    HostAccount self = shared_self(store);

    return entry_read(&(Entry){&self, table, store->player, ENTRY_SHOWN}, claim);
}

/* Of those between the new result and the player's entry, the highest are told. */
static void tell_of_best(const Store *store, const Result *result)
{
    TableName table = table_of_games(result->rules, NULL, 0);
    Claim now = claim_of(result, store->player), before = {.key = {{INT64_MAX}}};
    Reading reading = {.store = store};

    if (read_own_claim(store, table, &before) && rank_key_compare(&now.key, &before.key) >= 0)
        return;
    if (result->rank > 0 && result->status == STATUS_WON)
        tell(store, EVERYONE, DEED_SUMMIT, result);
    reading_gather(&reading, table);

    const Claims *claims = &reading.tables.items[0].claims;
    for (size_t i = 0, told = 0; i < claims->count && told < TABLE_SIZE; i++) {
        const Claim *other = &claims->items[i];

        if (rank_key_compare(&other->key, &now.key) <= 0 ||
            rank_key_compare(&other->key, &before.key) >= 0)
            continue;

        Row row = shared_row(store, reading_source(&reading, other)->owner, other->player, "");
        tell(store, shared_mark(row.player).text, DEED_PASSED, result);
        told++;
    }
    reading_free(&reading);
}

void news_send(const Store *store, const Game *game, int record)
{
    const Rivals *rivals = &game->setup.rivals;
    Result result = result_of(game);
    Label maker;

    if (!*store->shared || record < 0)
        return;
    if (result.is_ranked && !result_day(&result) &&
        options_are_default(result.rules, result.options))
        tell_of_best(store, &result);
    if (shelf_enter_solution(store, &result, record, &maker))
        tell(store, shared_mark(maker.text).text, DEED_SOLVED, &result);
    for (int i = 0; i < rivals->count; i++)
        if (rivals->items[i].kind == RIVAL_GHOST && *rivals->items[i].name)
            tell(store, shared_mark(rivals->items[i].name).text, DEED_GHOST, &result);
}

static bool parse(char *line, Note *note)
{
    char *words[WORDS_A_LINE];
    uint64_t seconds, form;

    if (text_split(line, words, WORDS_A_LINE) != WORDS_A_LINE ||
        !text_to_number(words[0], (uint64_t)time(NULL), &seconds) || !claim_player(words[2]) ||
        !mode_named(words[3]) || !text_to_number(words[4], FORM_COUNT - 1, &form) ||
        !text_to_number(words[5], UINT64_MAX, &note->fingerprint))
        return false;
    note->time = (int64_t)seconds;
    note->rules = mode_form(mode_named(words[3]), (Form)form);
    text_format(note->doer.player, sizeof note->doer.player, "%s", claim_player(words[2]));
    while (note->deed < DEED_COUNT && strcmp(deeds[note->deed], words[1]) != 0)
        note->deed++;
    return note->rules && note->deed < DEED_COUNT;
}

/* Returns a checksum of the lines that it adds. */
static uint32_t read_notes(const HostAccount *account, const char *mark, int64_t since,
                           Notes *notes)
{
    int fd = shared_open(account->store, account->owner,
                         path_in(account->folder, "news/%s", mark).text, &(struct stat){0});
    char text[FILE_SIZE] = "", *rest = fd >= 0 && read(fd, text, sizeof text - 1) > 0 ? text : NULL;
    uint32_t checksum = 0;

    file_close(&fd);
    for (char *line; (line = strsep(&rest, "\n"));) {
        Note note = {.doer.account = *account};
        uint32_t hash = hash_text(line);

        if (parse(line, &note) && note.time > since &&
            !shared_is_own(account->store, account->owner, note.doer.player)) {
            LIST_ADD(notes, note);
            checksum += hash;
        }
    }
    return checksum;
}

static bool is_borne_out(Reading *reading, const Note *note, Row *row)
{
    TableName table = note->deed == DEED_SOLVED ? table_of_solvers(note->rules, note->fingerprint)
                                                : table_of_games(note->rules, NULL, 0);
    Claim own;

    if (!reading_verify_person(reading, &note->doer, table.text, row))
        return false;

    RankKey key = result_key(&row->result);
    switch (note->deed) {
    case DEED_PASSED:
        return read_own_claim(reading->store, table, &own) && rank_key_compare(&key, &own.key) < 0;
    case DEED_SUMMIT:
        return row->result.rank > 0 && row->result.status == STATUS_WON;
    case DEED_SOLVED:
        return shelf_has_own(reading->store, &row->result);
    default:
        return true;
    }
}

/* A summit that also passed the player is told once. */
static bool is_told(const HostNews *news, const NewsItem *item)
{
    for (int i = 0; i < news->count; i++)
        if (strcmp(news->items[i].row.file, item->row.file) == 0 &&
            (news->items[i].deed == DEED_GHOST) == (item->deed == DEED_GHOST))
            return true;
    return false;
}

static int by_latest(const void *left, const void *right)
{
    const Note *a = left, *b = right;

    return a->time != b->time ? ORDER(b->time, a->time) : ORDER(a->deed, b->deed);
}

void news_update(HostNews *news, const Store *store)
{
    HostAccounts accounts = shared_accounts(store);
    int64_t oldest = time(NULL) - (int64_t)NEWS_DAYS * SECONDS_A_DAY;
    int64_t since = news->since > oldest ? news->since : oldest;
    Label mark = shared_mark(shared_own_name(store).text);
    Reading reading = {.store = store};
    uint32_t checksum = 0;
    Notes notes = {0};

    for (size_t i = 0; i < accounts.count && !store_is_guest(store); i++)
        checksum += read_notes(&accounts.items[i], mark.text, since, &notes) +
                    read_notes(&accounts.items[i], EVERYONE, since, &notes);
    LIST_SORT(&notes, by_latest);
    if (checksum != news->checksum) {
        *news = (HostNews){news->since, .checksum = checksum};
        for (size_t i = 0; i < notes.count && news->count < NEWS_MAX; i++) {
            NewsItem item = {notes.items[i].deed, .time = notes.items[i].time};

            if (is_borne_out(&reading, &notes.items[i], &item.row) && !is_told(news, &item))
                news->items[news->count++] = item;
        }
    }
    reading_free(&reading);
    LIST_FREE(&notes);
    LIST_FREE(&accounts);
}

static Path seen_path(const Store *store)
{
    return path_in(store->state, "news-seen");
}

int64_t news_seen(const Store *store)
{
    Label text;

    file_read_text(seen_path(store).text, text.text, sizeof text.text);
    return strtoll(text.text, NULL, 10);
}

void news_note_seen(const Store *store, const HostNews *news)
{
    if (news->count == 0 || news->items[0].time <= news_seen(store))
        return;
    Label text = label_of("%" PRId64 "\n", news->items[0].time);
    file_replace(seen_path(store).text, text.text, strlen(text.text));
}
