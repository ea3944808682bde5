// A thousand sheep in a crowd, whose bleats are collected.
#include <stdio.h>
#include <string.h>

#include "moveset.h"

#define SHEEP 1000
#define TRY(call) if ((call) != MOVESET_OK) return fprintf(stderr, "%s\n", moveset_last_error()), 1

static const char TEXT[] =
    "<stateMachine><initialState>graze</initialState>"
    "  <data><input name='wolfDistance' type='float'/></data>"
    "  <state id='graze'><transition when='wolfDistance lt 5' state='flee'/></state>"
    "  <state id='flee'><enterAction name='bleat'/></state>"
    "</stateMachine>";

static bool read_text(void *user, const char *path, const uint8_t **bytes, size_t *length) {
    *bytes = (const uint8_t *)TEXT;
    *length = strlen(TEXT);
    return strcmp(path, "sheep.desm") == 0;
}

int main(void) {
    MovesetMachine machine;
    MovesetBindings bindings;
    MovesetBound bound;
    MovesetCrowd flock;
    MovesetData wolf_distance;
    MovesetActions *actions;
    float distances[SHEEP];

    TRY(moveset_machine_load("sheep.desm", NULL, read_text, NULL, &machine));
    TRY(moveset_machine_data(machine, "wolfDistance", &wolf_distance));
    TRY(moveset_bindings_new(&bindings));
    TRY(moveset_bindings_collect(bindings, "bleat", NULL, (void *)"baa"));
    TRY(moveset_bind(machine, bindings, &bound));
    TRY(moveset_crowd_new(bound, NULL, &flock));
    TRY(moveset_collected(&actions));
    for (int i = 0; i < SHEEP; i++) {
        MovesetMember sheep;
        TRY(moveset_crowd_spawn(flock, &sheep));
        TRY(moveset_crowd_start(flock, sheep));
        distances[(uint32_t)sheep] = i == 7 ? 2 : 50;
    }

    // Each frame: write the inputs, tick, and play the actions.
    TRY(moveset_crowd_set_column(flock, wolf_distance, MOVESET_FLOAT, distances, SHEEP));
    TRY(moveset_crowd_tick(flock, 0.02));
    for (size_t i = 0; i < actions->count; i++) {
        MovesetAction action = actions->items[i];
        printf("sheep %u says %s\n", (unsigned)action.member, (const char *)action.user);
    }
    actions->count = 0;

    moveset_free(flock);
    moveset_free(bound);
    moveset_free(bindings);
    moveset_free(wolf_distance);
    moveset_free(machine);
    return 0;
}
