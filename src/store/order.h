#ifndef STORE_ORDER_H
#define STORE_ORDER_H

/* -1, 0 or 1, as qsort wants it, for numbers of any type. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

#endif
