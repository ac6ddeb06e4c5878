#include "store/arcade/key.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/files.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define METHOD "publickey "

/* A certificate is refused. */
static bool is_well_formed(const char *text)
{
    size_t type = strspn(text, LETTERS_AND_DIGITS "-@.");

    if (type == 0 || text[type] != ' ' || strstr(text, "-cert-"))
        return false;

    size_t blob = strspn(text + type + 1, LETTERS_AND_DIGITS "+/=");
    return blob > 0 && !text[type + 1 + blob] && type + 1 + blob < KEY_SIZE;
}

void keyring_parse(char *text, Keyring *keys)
{
    char *words[2];

    keys->count = 0;
    keys->is_damaged = false;
    for (char *rest = text_skip_bom(text), *line; (line = strsep(&rest, "\r\n"));) {
        int count = text_split(line, words, 2);
        PublicKey key = {""};

        if (count >= 2 && keys->count < KEYS_AN_ACCOUNT &&
            text_format(key.text, sizeof key.text, "%s %s", words[0], words[1]) &&
            is_well_formed(key.text))
            keys->items[keys->count++] = key;
        else if (count > 0)
            keys->is_damaged = true;
    }
}

/* Under its base64, a key is two or more fields, each of which follows its length in 32 bits. */
bool key_is_whole(const PublicKey *key)
{
    static const char digits[] = LETTERS_AND_DIGITS "+/";
    const char *blob = strchr(key->text, ' ') + 1;
    size_t bits = strcspn(blob, "=") * 6 / 8 * 8;
    uint64_t at = 0;
    int fields = 0;

    for (uint64_t length = 0; at + 32 <= bits; at += 8 * length, length = 0, fields++)
        for (uint64_t end = at + 32; at < end; at++)
            length = length << 1 | ((strchr(digits, blob[at / 6]) - digits) >> (5 - at % 6) & 1);
    return at == bits && fields >= 2 && strlen(blob) % 4 == 0;
}

static bool is_from_sshd(const struct stat *status)
{
    return (status->st_uid == geteuid() || status->st_uid == 0) &&
           !(status->st_mode & (S_IWGRP | S_IWOTH));
}

/* The file has a line for each method that the visitor passed. */
KeyProof key_read_proved(const char *path, PublicKey *key)
{
    char text[4 * KEY_SIZE];
    struct stat status;
    int fd = path ? file_open_regular(AT_FDCWD, path, O_RDONLY | O_NOFOLLOW, &status) : -1;
    ssize_t count = fd >= 0 && is_from_sshd(&status) ? read(fd, text, sizeof text) : -1;

    file_close(&fd);
    if (count <= 0 || count == sizeof text)
        return PROOF_MISSING;
    text[count] = '\0';
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
        if (strncmp(line, METHOD, strlen(METHOD)) == 0)
            return text_format(key->text, sizeof key->text, "%s", line + strlen(METHOD)) &&
                           is_well_formed(key->text)
                       ? PROOF_OF_KEY
                       : PROOF_MISSING;
    return PROOF_WITHOUT_KEY;
}
