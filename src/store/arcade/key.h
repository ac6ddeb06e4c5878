/* The public key that a visitor has proved to sshd. */
#ifndef STORE_ARCADE_KEY_H
#define STORE_ARCADE_KEY_H

#include <stdbool.h>

/* Room for RSA of 16,384 bits, the most that OpenSSH takes. */
enum { KEY_SIZE = 3072 };

/* "TYPE BASE64", which sshd always spells the same way for one key. */
typedef struct {
    char text[KEY_SIZE];
} PublicKey;

/* Whether `text` has that form, and is no certificate. */
bool key_is_well_formed(const char *text);

/* Reads the file that SSH_USER_AUTH names, if it is such as sshd makes. `path` may be NULL. */
bool key_read_proved(const char *path, PublicKey *key);

#endif
