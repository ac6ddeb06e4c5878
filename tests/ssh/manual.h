/* The commands and the configuration in quadrille-arcade(7), so that what is tested is what it
 * says.
 */
#ifndef SSH_MANUAL_H
#define SSH_MANUAL_H

/* The literal display that begins with these words, in the page that HOST_MANUAL names. */
const char *manual_display(const char *beginning);

const char *replace_all(const char *text, const char *old, const char *replacement);

#endif
