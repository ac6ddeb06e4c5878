/* Public keys: the one that a visitor has proved to sshd, and those in people's files. */
#ifndef STORE_ARCADE_KEY_H
#define STORE_ARCADE_KEY_H

#include <stdbool.h>

/* Room for RSA of 16,384 bits, the most that OpenSSH takes. */
enum { KEY_SIZE = 3072 };

/* "TYPE BASE64", which sshd always spells the same way for one key. */
typedef struct {
    char text[KEY_SIZE];
} PublicKey;

enum { KEYS_AN_ACCOUNT = 8 };

typedef struct {
    int count;
    bool is_damaged; /* the text had something besides these */
    PublicKey items[KEYS_AN_ACCOUNT];
} Keyring;

typedef enum { PROOF_MISSING, PROOF_WITHOUT_KEY, PROOF_OF_KEY } KeyProof;

/* Reads keys, one a line, cutting `text` up. As in authorized_keys, a comment may follow each. */
void keyring_parse(char *text, Keyring *keys);

/* Whether all of the key is there. One that was copied by hand may have lost its end. */
bool key_is_whole(const PublicKey *key);

/* Reads the file that SSH_USER_AUTH names, if it is such as sshd makes. `path` may be NULL. */
KeyProof key_read_proved(const char *path, PublicKey *key);

#endif
