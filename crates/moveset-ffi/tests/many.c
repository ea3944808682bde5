// Collected actions, ticking many, crowds, explanations and recordings, each with its misuse.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "moveset.h"

#define OK(call) assert((call) == MOVESET_OK)
#define REFUSED(call, status, words) assert((call) == (status) && strstr(moveset_last_error(), words))

static const char SHEEP[] =
    "<stateMachine><initialState>calm</initialState>"
    "<data><input name='fear' type='float'/><input name='isHurt' type='bool'/><var name='runs' type='int'/></data>"
    "<state id='calm'><transition when='fear gt 1 or isHurt' state='run'/><transition event='scare' state='run'/>"
    "<transition event='ask'><action name='ask'/></transition></state>"
    "<state id='run' tags='fast'><animation clip='Run'/><enterAction set='runs' to='runs + 1'/>"
    "<enterAction name='cry'><parameter name='runs' value='runs'/><parameter name='sound'>baa</parameter></enterAction>"
    "<transition after='1' state='calm'/></state></stateMachine>";

static MovesetMachine machine;
static MovesetBound bound;
static MovesetActions *actions;
static MovesetEvent scare, ask;
static MovesetData fear, is_hurt, runs;
static MovesetMember animated;
static const MovesetValue AFRAID = {MOVESET_FLOAT, 0, 2, NULL};

static bool read_sheep(void *user, const char *path, const uint8_t **bytes, size_t *length) {
    *length = sizeof SHEEP - 1;
    *bytes = (const uint8_t *)SHEEP;
    return true;
}

static bool on_ask(void *user, void *game, MovesetCall call) {
    MovesetMember self;
    OK(moveset_call_member(call, &self));
    OK(moveset_call_despawn(call, self));
    OK(moveset_call_send_to(call, 0, scare, NULL, 0));
    OK(moveset_call_spawn(call));
    if (self) REFUSED(moveset_crowd_tick(*(MovesetCrowd *)game, 1), MOVESET_BUSY, "crowd");
    return true;
}

static void on_animation(void *user, void *game, const MovesetAnimation *animation) { animated = animation->member; }

static MovesetInstance started(void *game) {
    MovesetInstance instance;
    OK(moveset_spawn(bound, game, &instance));
    OK(moveset_start(instance));
    return instance;
}

static void many_are_ticked_and_their_actions_outlive_them(void) {
    int games[2];
    MovesetInstance all[4] = {started(&games[0]), 0, machine, started(&games[1])};
    MovesetValue value = {MOVESET_INT, 41, 0, NULL};
    const char *text;

    OK(moveset_set_data(all[3], runs, &value));
    OK(moveset_set_data(all[0], fear, &AFRAID));
    OK(moveset_set_data(all[3], fear, &AFRAID));
    REFUSED(moveset_set_data(all[0], runs, &AFRAID), MOVESET_WRONG_DATA, "int");
    REFUSED(moveset_send_event(all[0], ask, NULL, 0), MOVESET_ACTION_FAILED, "in no crowd");
    OK(moveset_fixed_tick_all(all, 2, 0.5));
    OK(moveset_tick_all(NULL, 0, 0.5));
    REFUSED(moveset_tick_all(NULL, 1, 0.5), MOVESET_BAD_ARGUMENT, "null");
    assert(actions->count == 0);
    REFUSED(moveset_tick_all(all, 4, 0.5), MOVESET_BAD_HANDLE, "the instance at 2");
    OK(moveset_free(all[0]));
    OK(moveset_free(all[3]));

    assert(actions->count == 2 && actions->items[0].game == &games[0]);
    MovesetAction last = actions->items[1];
    assert(last.game == &games[1] && last.user == SHEEP && last.member == 0 && last.delta == 0.5f);
    OK(moveset_call_parameter_value(last.call, "runs", &value));
    OK(moveset_call_parameter(last.call, "sound", &text));
    assert(value.as_int == 42 && strcmp(text, "baa") == 0);
    REFUSED(moveset_call_go_to(last.call, "calm"), MOVESET_BAD_HANDLE, "collected");
    actions->count = 1;
    REFUSED(moveset_call_parameter(last.call, "sound", &text), MOVESET_BAD_HANDLE, "only in its callback");
    OK(moveset_call_parameter(actions->items[0].call, "runs", &text));
    assert(strcmp(text, "1") == 0);
    actions->count = 0;
}

static void scare_it(void *kept, MovesetInstance instance) {
    *(MovesetInstance *)kept = instance;
    OK(moveset_send_event(instance, scare, NULL, 0));
}

static void scare_and_free_it(void *kept, MovesetInstance instance) {
    scare_it(kept, instance);
    OK(moveset_free(instance));
}

static bool is_running(MovesetCrowd crowd, MovesetMember member) {
    bool is_active, is_tagged;
    OK(moveset_crowd_is_active(crowd, member, "run", &is_active));
    OK(moveset_crowd_is_tagged(crowd, member, "fast", &is_tagged));
    assert(is_active == is_tagged);
    return is_active;
}

static void a_crowd_runs_and_rolls_back(void) {
    MovesetCrowd crowd;
    MovesetMember members[3];
    MovesetSnapshot snapshot = 0;
    MovesetInstance lent;
    MovesetValue value;
    const MovesetMember *found;
    bool flags[] = {false, true, false};
    int32_t counts[4] = {9, 9, 9, 9};
    uint64_t before, after;
    size_t count;

    OK(moveset_crowd_new(bound, &crowd, &crowd));
    OK(moveset_crowd_get_column(crowd, runs, MOVESET_INT, NULL, 0));
    for (int i = 0; i < 3; i++) {
        OK(moveset_crowd_spawn(crowd, &members[i]));
        OK(moveset_crowd_start(crowd, members[i]));
    }
    OK(moveset_crowd_snapshot(crowd, &snapshot));
    OK(moveset_crowd_checksum(crowd, &before));

    OK(moveset_crowd_set_column(crowd, is_hurt, MOVESET_BOOL, flags, 3));
    OK(moveset_crowd_set(crowd, members[2], fear, &AFRAID));
    OK(moveset_crowd_fixed_tick(crowd, 0.1));
    assert(actions->count == 0);
    OK(moveset_crowd_tick(crowd, 0.1));
    OK(moveset_crowd_get_column(crowd, runs, MOVESET_INT, counts, 4));
    assert(counts[0] == 0 && counts[1] == 1 && counts[2] == 1 && counts[3] == 9);
    assert(actions->count == 2 && actions->items[0].member == members[1] && animated == members[2]);

    REFUSED(moveset_crowd_set_column(crowd, runs, MOVESET_INT, counts, 2), MOVESET_BAD_ARGUMENT, "give 3, not 2");
    REFUSED(moveset_crowd_get_column(crowd, runs, MOVESET_INT, NULL, 3), MOVESET_BAD_ARGUMENT, "null");
    REFUSED(moveset_crowd_set_column(crowd, fear, MOVESET_INT, counts, 3), MOVESET_WRONG_DATA, "float");
    REFUSED(moveset_crowd_set_column(crowd, fear, MOVESET_STRING, counts, 3), MOVESET_BAD_ARGUMENT, "column");
    REFUSED(moveset_crowd_start(crowd, 0), MOVESET_BAD_HANDLE, "not in this crowd");
    REFUSED(moveset_crowd_get(crowd, UINT64_MAX, runs, &value), MOVESET_BAD_HANDLE, "not in this crowd");
    REFUSED(moveset_crowd_tick(crowd, -1), MOVESET_BAD_ARGUMENT, "time");
    REFUSED(moveset_tick(crowd, 1), MOVESET_BAD_HANDLE, "another kind");

    REFUSED(moveset_crowd_with_instance(crowd, members[0], scare_and_free_it, &lent), MOVESET_BAD_HANDLE, "freed");
    assert(!is_running(crowd, members[0]));
    OK(moveset_crowd_with_instance(crowd, members[0], scare_it, &lent));
    REFUSED(moveset_stop(lent), MOVESET_BAD_HANDLE, "freed");
    assert(is_running(crowd, members[0]));

    OK(moveset_crowd_restore(crowd, snapshot));
    OK(moveset_crowd_checksum(crowd, &after));
    assert(before == after);
    OK(moveset_crowd_send(crowd, members[0], ask, NULL, 0));
    OK(moveset_crowd_take_newcomers(crowd, &found, &count));
    assert(count == 2 && found[1] == members[0] && found[0] != members[0] && (uint32_t)found[0] == 0);
    OK(moveset_crowd_despawn(crowd, members[1]));
    OK(moveset_crowd_reload(crowd, bound, NULL));
    OK(moveset_crowd_members(crowd, &found, &count));
    assert(count == 2 && found[1] == members[2] && is_running(crowd, members[2]));
    OK(moveset_crowd_get(crowd, members[2], runs, &value));
    assert(value.as_int == 1);
    actions->count = 0;
    OK(moveset_free(snapshot));
    OK(moveset_free(crowd));
}

static void count_cries(void *cries, void *game, const char *line) { *(int *)cries += strstr(line, "action cry") != NULL; }

static void it_explains_and_replays(void) {
    MovesetInstance instance = started(NULL);
    const uint8_t *bytes;
    const char *text;
    size_t length;
    uint64_t live, replayed;
    int cries = 0;

    OK(moveset_why(instance, "scare", NULL, 0, &text));
    assert(strstr(text, "calm -> run on scare") && actions->count == 0);
    OK(moveset_why_tick(instance, 0.1, &text));
    assert(strstr(text, "fear"));
    REFUSED(moveset_why(instance, "scar", NULL, 0, &text), MOVESET_UNKNOWN_NAME, "scare");
    REFUSED(moveset_why_tick(instance, 0.1, NULL), MOVESET_BAD_ARGUMENT, "null");

    REFUSED(moveset_stop_recording(instance, &bytes, &length), MOVESET_BAD_ARGUMENT, "no recording");
    OK(moveset_start_recording(instance));
    OK(moveset_send(instance, "scare", NULL, 0));
    OK(moveset_checksum(instance, &live));
    OK(moveset_stop_recording(instance, &bytes, &length));
    uint8_t *copy = (uint8_t *)memcpy(malloc(length), bytes, length);
    OK(moveset_replay(machine, copy, length, count_cries, &cries, &replayed));
    assert(replayed == live && cries == 1 && actions->count == 1);
    OK(moveset_recording_to_scenario(copy, length, "sheep.desm", &text));
    assert(strstr(text, "machine sheep.desm") && strstr(text, "send scare"));
    REFUSED(moveset_replay(machine, copy, length - 1, NULL, NULL, &replayed), MOVESET_BAD_SAVE, "recording");
    free(copy);
    OK(moveset_free(instance));
}

int main(void) {
    MovesetBindings bindings;
    OK(moveset_machine_load("sheep.desm", NULL, read_sheep, NULL, &machine));
    OK(moveset_machine_event(machine, "scare", &scare));
    OK(moveset_machine_event(machine, "ask", &ask));
    OK(moveset_machine_data(machine, "fear", &fear));
    OK(moveset_machine_data(machine, "isHurt", &is_hurt));
    OK(moveset_machine_data(machine, "runs", &runs));
    OK(moveset_bindings_new(&bindings));
    OK(moveset_bindings_collect(bindings, "cry", NULL, (void *)SHEEP));
    OK(moveset_bindings_add(bindings, MOVESET_ACTION, "ask", NULL, on_ask, NULL));
    OK(moveset_bindings_on_animation(bindings, on_animation, NULL));
    OK(moveset_bind(machine, bindings, &bound));
    OK(moveset_collected(&actions));

    many_are_ticked_and_their_actions_outlive_them();
    a_crowd_runs_and_rolls_back();
    it_explains_and_replays();

    uint64_t handles[] = {machine, bindings, bound, scare, ask, fear, is_hurt, runs};
    for (size_t i = 0; i < sizeof handles / sizeof *handles; i++) OK(moveset_free(handles[i]));
    return 0;
}
