/* For a program whose first argument chooses one of its functions. */
#ifndef SCENES_H
#define SCENES_H

#include "check.h"

typedef struct {
    const char *name;
    void (*play)(void);
} Scene;

#define SCENE(function) {#function, function}
#define PLAY(wanted, ...) play(wanted, (Scene[]){__VA_ARGS__, {NULL, NULL}})

static inline void play(const char *wanted, const Scene *scene)
{
    while (wanted && scene->name && strcmp(scene->name, wanted) != 0)
        scene++;
    CHECK(wanted && scene->name);
    scene->play();
}

#endif
