// Moveset's C API. This file is generated from crates/moveset-ffi; docs/c.md is its manual.
//
// - Each function gives MOVESET_OK, or an error that moveset_last_error explains.
// - Handles are checked, and 0 is none. moveset_free ends one of any kind, in any order.
// - Text is UTF-8 and ends in a zero. Pointers that you give are not kept, except `user` and `game`.
// - Text and bytes that a function gives last until this thread's next call of Moveset.
// - A callback must return: it must not throw or longjmp.

#ifndef MOVESET_H
#define MOVESET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What came of a call. Later releases may add errors.
typedef int32_t MovesetStatus;

// Gives the bytes of a file, which must last until it is called again or the load ends; or false
// if there is no such file. Several places may be tried for one import.
typedef bool (*MovesetReader)(void *user, const char *path, const uint8_t **bytes, size_t *length);

// A loaded machine, with its globals.
typedef uint64_t MovesetMachine;

// Which member of a value counts.
typedef int32_t MovesetType;

// A datum, or a part of a payload.
typedef struct MovesetValue {
  MovesetType kind;
  int32_t as_int;
  float as_float;
  const char *as_string;
} MovesetValue;

// Callbacks by name, for any number of machines.
typedef uint64_t MovesetBindings;

// What a name is bound as.
typedef int32_t MovesetRole;

// One call of a callback. It is valid on that thread until the callback returns, and is not freed.
typedef uint64_t MovesetCall;

// `user` is that of the binding, and `game` that of the instance.
typedef bool (*MovesetCallback)(void *user, void *game, MovesetCall call);

// One of the clips of an animation.
typedef struct MovesetWeightedClip {
  // Its name.
  const char *name;
  // Its share of the blend. The shares add up to 1.
  float weight;
  // Its own rate in the blend.
  float speed;
  // Its seconds, if the machine declares them; otherwise NaN.
  float length;
} MovesetWeightedClip;

// One instance in a crowd, and never 0. It means something only to its own crowd, and is not freed.
// Its lower 32 bits are its index, which a later member may get once this one is despawned.
typedef uint64_t MovesetMember;

// What to play on one layer. It and its text last until the callback returns. Later releases may
// add members at its end.
typedef struct MovesetAnimation {
  // The layer.
  const char *layer;
  // The path of the state that owns the layer, or null if none does.
  const char *state;
  // The clip, or null if no state owns the layer.
  const char *clip;
  // For a blend, the second heaviest of its clips; otherwise null.
  const char *blend_clip;
  // For `moveset_send_clip_event`.
  uint64_t token;
  // The weight of `blend_clip`, from 0 to 0.5.
  float blend_weight;
  // The value that is blended along.
  float blend_value;
  // Seconds in which to fade in.
  float fade;
  // The clip's seconds for each of the game's.
  float speed;
  // Seconds into the clip at which to begin, neither wrapped nor clamped.
  float time;
  // Whether the clip starts again at its end.
  bool looping;
  // Whether it moves the character.
  bool root_motion;
  // Whether it plays already, and only its weights or its speed have changed.
  bool continues;
  // The weight of the layer, from 0 to 1.
  float weight;
  // For a blend in a plane, its second value; otherwise NaN.
  float blend_value_y;
  // How many `clips` there are.
  uint32_t clip_count;
  // Every clip that has weight.
  const struct MovesetWeightedClip *clips;
  // `time` in 64 bits, which is fine enough for a loop that has played for hours.
  double precise_time;
  // The same in lengths of the clip, if the machine declares those; otherwise NaN.
  double normalized_time;
  // The member of a crowd that it is for, or 0.
  MovesetMember member;
} MovesetAnimation;

// Is told what to play.
typedef void (*MovesetAnimator)(void *user, void *game, const struct MovesetAnimation *animation);

// A machine with its callbacks, from which instances are spawned.
typedef uint64_t MovesetBound;

// One game object's run of a machine.
typedef uint64_t MovesetInstance;

// A part of a payload.
typedef struct MovesetField {
  // Null for a payload of one value.
  const char *name;
  // Its value.
  struct MovesetValue value;
} MovesetField;

// Gets a line of the trace, which lasts until it returns.
typedef void (*MovesetTracer)(void *user, void *game, const char *line);

// A port on this computer to which the editor can attach.
typedef uint64_t MovesetLink;

// A copy of an instance or a crowd, for rollback within one run of the game.
typedef uint64_t MovesetSnapshot;

// What a `MovesetName` is the name of.
typedef int32_t MovesetNameKind;

// One of the names that generated code uses.
typedef struct MovesetName {
  // What it names.
  MovesetNameKind kind;
  // Its text.
  const char *name;
  // The type of a field or a datum. Other kinds ignore it.
  MovesetType value_type;
} MovesetName;

// An event that was looked up once. With another machine than its own, it goes by its name.
typedef uint64_t MovesetEvent;

// A global, var or input that was looked up once. With another machine than its own, it goes by
// its name.
typedef uint64_t MovesetData;

// One run of an action that was bound with `moveset_bindings_collect`.
typedef struct MovesetAction {
  // That of the binding.
  void *user;
  // That of the instance or the crowd.
  void *game;
  // For `moveset_call_parameter` and `moveset_call_parameter_value`, until the action is dropped.
  MovesetCall call;
  // The member of a crowd that ran it, or 0.
  MovesetMember member;
  // The seconds of the tick that ran it, or 0.
  float delta;
} MovesetAction;

// The actions that one thread has collected, oldest first.
typedef struct MovesetActions {
  // They may move whenever the thread steps an instance or a crowd.
  const struct MovesetAction *items;
  // How many there are. Lower it to drop those that you have played.
  size_t count;
} MovesetActions;

// Many instances of one machine, its members. A tick passes over those that nothing happens to.
typedef uint64_t MovesetCrowd;

// Gets a member as an instance, whose handle ends when it returns.
typedef void (*MovesetBorrower)(void *user, MovesetInstance instance);

// All went well.
#define MOVESET_OK 0

// A handle is 0, has been freed, or is of another kind; or a member is not in the crowd.
#define MOVESET_BAD_HANDLE 1

// A pointer is null, text is not UTF-8, or a number is out of range.
#define MOVESET_BAD_ARGUMENT 2

// The object is in the middle of a call, on this thread or another.
#define MOVESET_BUSY 3

// A machine could not be loaded or bound.
#define MOVESET_BAD_MACHINE 4

// An action failed. The instance stays usable.
#define MOVESET_ACTION_FAILED 5

// One call took too many transitions, or too many events wait.
#define MOVESET_LIMIT 6

// The machine has nothing of that name.
#define MOVESET_UNKNOWN_NAME 7

// A value is of another type, or data of another scope.
#define MOVESET_WRONG_DATA 8

// A save, snapshot or recording is damaged, of another machine, or from a newer release.
#define MOVESET_BAD_SAVE 9

// A file could not be written, or a port opened.
#define MOVESET_IO 10

// A bug in Moveset.
#define MOVESET_INTERNAL 11

// An action. Its result is ignored.
#define MOVESET_ACTION 0

// A condition. Its result is the answer.
#define MOVESET_CONDITION 1

// A selector. It names its pick with `moveset_call_go_to`, and gives true; or gives false for
// none.
#define MOVESET_SELECTOR 2

// None: there is no such value.
#define MOVESET_NONE 0

// `as_int`, which is 0 or 1.
#define MOVESET_BOOL 1

// `as_int`.
#define MOVESET_INT 2

// `as_float`.
#define MOVESET_FLOAT 3

// `as_string`.
#define MOVESET_STRING 4

// A state.
#define MOVESET_NAME_STATE 0

// A tag.
#define MOVESET_NAME_TAG 1

// An event. Its fields follow it.
#define MOVESET_NAME_EVENT 2

// The next field of the event before it. A payload of one value has the empty name.
#define MOVESET_NAME_FIELD 3

// A global.
#define MOVESET_NAME_GLOBAL 4

// A var or a timer.
#define MOVESET_NAME_VAR 5

// An input.
#define MOVESET_NAME_INPUT 6

// An action.
#define MOVESET_NAME_ACTION 7

// A condition.
#define MOVESET_NAME_CONDITION 8

// A selector.
#define MOVESET_NAME_SELECTOR 9

// A target, as it is written.
#define MOVESET_NAME_TARGET 10

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The message of this thread's last error. It lasts until the next error, and is never null.
const char *moveset_last_error(void);

// Ends a handle of any kind; 0 is ignored. What was made from it stays usable. An instance runs no
// exit actions.
MovesetStatus moveset_free(uint64_t handle);

// Loads a machine and its imports through `reader`, or from the disk if that is null. Imports that
// begin with a slash start at `root`, or if that is null in the folders above the file.
MovesetStatus moveset_machine_load(const char *path,
                                   const char *root,
                                   MovesetReader reader,
                                   void *user,
                                   MovesetMachine *machine);

// The warnings of its load, as text for people.
MovesetStatus moveset_machine_warnings(MovesetMachine machine, const char **warnings);

// The names of its globals, each with a line end.
MovesetStatus moveset_machine_globals(MovesetMachine machine, const char **names);

// A hash of what it says, for peers to compare.
MovesetStatus moveset_machine_hash(MovesetMachine machine, uint64_t *hash);

// Its frames in a second, or 0 if it counts no frames.
MovesetStatus moveset_machine_rate(MovesetMachine machine, double *rate);

// Reads a global, or the shared value of an input.
MovesetStatus moveset_machine_get(MovesetMachine machine,
                                  const char *name,
                                  struct MovesetValue *value);

// Sets a global, or an input for all instances that have no value of their own.
MovesetStatus moveset_machine_set(MovesetMachine machine,
                                  const char *name,
                                  const struct MovesetValue *value);

// Makes empty bindings.
MovesetStatus moveset_bindings_new(MovesetBindings *bindings);

// Binds a name, for one controller or, if that is null, for all.
MovesetStatus moveset_bindings_add(MovesetBindings bindings,
                                   MovesetRole role,
                                   const char *name,
                                   const char *controller,
                                   MovesetCallback callback,
                                   void *user);

// Binds an action that has no callback. Each run of it is added to the list of `moveset_collected`,
// with `user`. `controller` is as for `moveset_bindings_add`.
MovesetStatus moveset_bindings_collect(MovesetBindings bindings,
                                       const char *name,
                                       const char *controller,
                                       void *user);

// Names the callback for animation commands.
MovesetStatus moveset_bindings_on_animation(MovesetBindings bindings,
                                            MovesetAnimator animator,
                                            void *user);

// Joins a machine to the bindings as they are now. An unbound action does nothing, and an unbound
// condition is false.
MovesetStatus moveset_bind(MovesetMachine machine, MovesetBindings bindings, MovesetBound *bound);

// The names of one role that the machine uses and the bindings lacked, each with a line end.
MovesetStatus moveset_unbound(MovesetBound bound, MovesetRole role, const char **names);

// Makes an instance that has not started. Its callbacks get `game`.
MovesetStatus moveset_spawn(MovesetBound bound, void *game, MovesetInstance *instance);

// Enters the initial state, and handles the events that were sent before.
MovesetStatus moveset_start(MovesetInstance instance);

// Exits all states.
MovesetStatus moveset_stop(MovesetInstance instance);

// Stops, becomes as new, and starts again.
MovesetStatus moveset_reset(MovesetInstance instance);

// Goes straight to a state.
MovesetStatus moveset_go_to(MovesetInstance instance, const char *state);

// Sends an event, with a payload of `count` fields.
MovesetStatus moveset_send(MovesetInstance instance,
                           const char *event,
                           const struct MovesetField *fields,
                           size_t count);

// Sends `animation.MARKER` from the clip that was started with `token`. Its end is "finished".
MovesetStatus moveset_send_clip_event(MovesetInstance instance, uint64_t token, const char *marker);

// Runs one frame.
MovesetStatus moveset_tick(MovesetInstance instance, double seconds);

// Runs one fixed step.
MovesetStatus moveset_fixed_tick(MovesetInstance instance, double seconds);

// Runs one frame for each of `count` instances, in order. A 0 is skipped, also one that a callback
// has written. If an instance fails, the others go on, and the first error is given.
MovesetStatus moveset_tick_all(const MovesetInstance *instances, size_t count, double seconds);

// As `moveset_tick_all`, for one fixed step.
MovesetStatus moveset_fixed_tick_all(const MovesetInstance *instances,
                                     size_t count,
                                     double seconds);

// Reads a global, a var or an input.
MovesetStatus moveset_get(MovesetInstance instance, const char *name, struct MovesetValue *value);

// Sets a var, or the instance's own value of an input. With a null `value`, an input follows the
// machine's again.
MovesetStatus moveset_set(MovesetInstance instance,
                          const char *name,
                          const struct MovesetValue *value);

// Hands it to another controller, or with null to none.
MovesetStatus moveset_set_controller(MovesetInstance instance, const char *controller);

// Its controller, or null.
MovesetStatus moveset_controller(MovesetInstance instance, const char **controller);

// Restarts its generator.
MovesetStatus moveset_set_seed(MovesetInstance instance, uint64_t seed);

// Pauses it or lets it go on. While it is paused, ticks do nothing, but events are handled.
MovesetStatus moveset_set_paused(MovesetInstance instance, bool is_paused);

// Sets how fast its time runs.
MovesetStatus moveset_set_time_scale(MovesetInstance instance, float scale);

// Starts a hit-stop, unless one that ends later is under way.
MovesetStatus moveset_freeze(MovesetInstance instance, double seconds);

// How far the clip on a layer has played: 1 at its end. It is NaN if no clip plays there, or the
// machine declares no length for it.
MovesetStatus moveset_progress(MovesetInstance instance, const char *layer, double *progress);

// Whether it is in a hit-stop.
MovesetStatus moveset_is_frozen(MovesetInstance instance, bool *is_frozen);

// Whether an active state has this tag.
MovesetStatus moveset_is_tagged(MovesetInstance instance, const char *tag, bool *is_tagged);

// Whether the state with this id or path is active.
MovesetStatus moveset_is_active(MovesetInstance instance, const char *state, bool *is_active);

// The innermost active states, each with a line end.
MovesetStatus moveset_active_states(MovesetInstance instance, const char **states);

// Gives `tracer` a line for each thing that it does, as `moveset run` prints them. Null ends that.
MovesetStatus moveset_trace(MovesetInstance instance, MovesetTracer tracer, void *user);

// The name that it was called by.
MovesetStatus moveset_call_name(MovesetCall call, const char **name);

// The current state, or null.
MovesetStatus moveset_call_state(MovesetCall call, const char **state);

// The event that is being handled, or null.
MovesetStatus moveset_call_event(MovesetCall call, const char **event);

// The instance's controller, or null.
MovesetStatus moveset_call_controller(MovesetCall call, const char **controller);

// The text of a parameter, or null.
MovesetStatus moveset_call_parameter(MovesetCall call, const char *name, const char **value);

// What a parameter's `value` has come to in this call. The kind is `MOVESET_NONE` if it has none.
MovesetStatus moveset_call_parameter_value(MovesetCall call,
                                           const char *name,
                                           struct MovesetValue *value);

// A field of the payload, or with a null `field` its one value. The kind is `MOVESET_NONE` if
// there is none.
MovesetStatus moveset_call_payload(MovesetCall call, const char *field, struct MovesetValue *value);

// The seconds of this tick.
MovesetStatus moveset_call_delta(MovesetCall call, float *seconds);

// The seconds in the state.
MovesetStatus moveset_call_time(MovesetCall call, float *seconds);

// Whether the state with this id or path is active.
MovesetStatus moveset_call_is_active(MovesetCall call, const char *state, bool *is_active);

// Reads a global, a var or an input.
MovesetStatus moveset_call_get(MovesetCall call, const char *name, struct MovesetValue *value);

// Sets a var. A wrong name or type fails the action.
MovesetStatus moveset_call_set(MovesetCall call,
                               const char *name,
                               const struct MovesetValue *value);

// Raises an event, which is handled after this step.
MovesetStatus moveset_call_raise(MovesetCall call,
                                 const char *event,
                                 const struct MovesetField *fields,
                                 size_t count);

// Redirects to, or for a selector picks, one of the targets that the machine lists for this call.
MovesetStatus moveset_call_go_to(MovesetCall call, const char *target);

// Hands the instance to another controller, or with null to none.
MovesetStatus moveset_call_set_controller(MovesetCall call, const char *controller);

// Starts a hit-stop. The running step goes on to its end.
MovesetStatus moveset_call_freeze(MovesetCall call, float seconds);

// Fails the action. The step stops once the callback has returned.
MovesetStatus moveset_call_fail(MovesetCall call, const char *message);

// Listens on `port`, or with 0 on the one that the editor tries by default.
MovesetStatus moveset_link_listen(uint16_t port, MovesetLink *link);

// Shows an instance to the editor; call it for each in every frame. The editor's events reach it
// here.
MovesetStatus moveset_link_visit(MovesetLink link, MovesetInstance instance, const char *name);

// Ends a frame's visits, and says whether the editor wants the game to stop ticking.
MovesetStatus moveset_link_update(MovesetLink link, bool *is_paused);

// Whether the editor has saved one of the machine's files, as of the last update.
MovesetStatus moveset_link_needs_reload(MovesetLink link,
                                        MovesetMachine machine,
                                        bool *needs_reload);

// Overwrites `*snapshot`, which allocates nothing; or makes a new one if that is 0.
MovesetStatus moveset_snapshot(MovesetInstance instance, MovesetSnapshot *snapshot);

// Goes back to a snapshot. No action runs.
MovesetStatus moveset_restore(MovesetInstance instance, MovesetSnapshot snapshot);

// A hash of all that decides its future, the same on every platform.
MovesetStatus moveset_checksum(MovesetInstance instance, uint64_t *checksum);

// The bytes of a save game, which outlives a patch to the machine.
MovesetStatus moveset_save(MovesetInstance instance, const uint8_t **bytes, size_t *length);

// Loads a save game. Unless `changes` is null, it gets a line for each thing that a patch has
// moved.
MovesetStatus moveset_load(MovesetInstance instance,
                           const uint8_t *bytes,
                           size_t length,
                           const char **changes);

// Goes on under another version of its machine. `changes` is as for `moveset_load`.
MovesetStatus moveset_reload(MovesetInstance instance, MovesetBound bound, const char **changes);

// The bytes of a machine's globals and shared inputs.
MovesetStatus moveset_machine_save_globals(MovesetMachine machine,
                                           const uint8_t **bytes,
                                           size_t *length);

// Loads what `moveset_machine_save_globals` gave. `changes` is as for `moveset_load`.
MovesetStatus moveset_machine_load_globals(MovesetMachine machine,
                                           const uint8_t *bytes,
                                           size_t length,
                                           const char **changes);

// Does what `moveset export unity` does, and gives its warnings, each with a line end.
MovesetStatus moveset_unity_export(MovesetMachine machine, const char *path, const char **warnings);

// As `moveset_unity_export`, with the clips and masks that Unity's editor knows. Each has six
// parts: `clip` or `mask`, its name, its file, that file's guid, its id in the file, and 1 if it
// loops or else 0. Each part ends in the character 0x1F.
MovesetStatus moveset_unity_export_with(MovesetMachine machine,
                                        const char *path,
                                        const char *assets,
                                        const char **warnings);

// The states of that controller, layer by layer. Each has three parts: the machine's layer, the
// path of the machine's state (a lone slash for the empty state), and Unity's full path. Each part
// ends in the character 0x1F.
MovesetStatus moveset_unity_states(MovesetMachine machine, const char **states);

// Gives `MOVESET_BAD_MACHINE` if the machine lacks any of these names, or has changed its type.
MovesetStatus moveset_machine_require(MovesetMachine machine,
                                      const struct MovesetName *names,
                                      size_t count);

// Looks an event up.
MovesetStatus moveset_machine_event(MovesetMachine machine, const char *name, MovesetEvent *event);

// Looks a global, a var or an input up.
MovesetStatus moveset_machine_data(MovesetMachine machine, const char *name, MovesetData *data);

// As `moveset_send`. The `count` values are its first fields in the order of their declaration, or
// its one value.
MovesetStatus moveset_send_event(MovesetInstance instance,
                                 MovesetEvent event,
                                 const struct MovesetValue *values,
                                 size_t count);

// As `moveset_get`.
MovesetStatus moveset_get_data(MovesetInstance instance,
                               MovesetData data,
                               struct MovesetValue *value);

// As `moveset_set`, with a `value` that is not null.
MovesetStatus moveset_set_data(MovesetInstance instance,
                               MovesetData data,
                               const struct MovesetValue *value);

// As `moveset_call_raise`, with values as for `moveset_send_event`.
MovesetStatus moveset_call_raise_event(MovesetCall call,
                                       MovesetEvent event,
                                       const struct MovesetValue *values,
                                       size_t count);

// As `moveset_call_get`.
MovesetStatus moveset_call_get_data(MovesetCall call, MovesetData data, struct MovesetValue *value);

// As `moveset_call_set`.
MovesetStatus moveset_call_set_data(MovesetCall call,
                                    MovesetData data,
                                    const struct MovesetValue *value);

// This thread's list of collected actions. The pointer lasts as long as the thread does.
MovesetStatus moveset_collected(struct MovesetActions **actions);

// Makes a crowd with no members. Its callbacks get `game`.
MovesetStatus moveset_crowd_new(MovesetBound bound, void *game, MovesetCrowd *crowd);

// Adds a member. It has not started, and its seed is 0.
MovesetStatus moveset_crowd_spawn(MovesetCrowd crowd, MovesetMember *member);

// Starts a member, unless it is running.
MovesetStatus moveset_crowd_start(MovesetCrowd crowd, MovesetMember member);

// Runs a member's exit actions, and removes it.
MovesetStatus moveset_crowd_despawn(MovesetCrowd crowd, MovesetMember member);

// Its members, by index. The array lasts until this thread's next call of Moveset.
MovesetStatus moveset_crowd_members(MovesetCrowd crowd,
                                    const MovesetMember **members,
                                    size_t *count);

// The members that actions have spawned since this was last called, each followed by the member
// that asked for it. `count` counts both. The array lasts as that of `moveset_crowd_members` does.
MovesetStatus moveset_crowd_take_newcomers(MovesetCrowd crowd,
                                           const MovesetMember **members,
                                           size_t *count);

// Runs one frame for every member, by index. If one fails, the others go on, and the first error
// is given.
MovesetStatus moveset_crowd_tick(MovesetCrowd crowd, double seconds);

// As `moveset_crowd_tick`, for one fixed step.
MovesetStatus moveset_crowd_fixed_tick(MovesetCrowd crowd, double seconds);

// Sends an event to a member, or with 0 to all. The payload is as for `moveset_send`.
MovesetStatus moveset_crowd_send(MovesetCrowd crowd,
                                 MovesetMember member,
                                 MovesetEvent event,
                                 const struct MovesetField *fields,
                                 size_t count);

// Whether the state with this id or path is active in a member. None is in a despawned one.
MovesetStatus moveset_crowd_is_active(MovesetCrowd crowd,
                                      MovesetMember member,
                                      const char *state,
                                      bool *is_active);

// Whether an active state of a member has this tag.
MovesetStatus moveset_crowd_is_tagged(MovesetCrowd crowd,
                                      MovesetMember member,
                                      const char *tag,
                                      bool *is_tagged);

// Lends a member as an instance, for all else: seeds, controllers, hit-stop, clips' events, saves
// and explanations. A trace or a recording ends with the loan, and a reload is an error.
MovesetStatus moveset_crowd_with_instance(MovesetCrowd crowd,
                                          MovesetMember member,
                                          MovesetBorrower borrower,
                                          void *user);

// As `moveset_snapshot`. A crowd's snapshot serves only crowds, and allocates if one has grown.
MovesetStatus moveset_crowd_snapshot(MovesetCrowd crowd, MovesetSnapshot *snapshot);

// Goes back to a snapshot, whose members are then the only ones. No action runs.
MovesetStatus moveset_crowd_restore(MovesetCrowd crowd, MovesetSnapshot snapshot);

// A hash of its members and their checksums, the same on every platform.
MovesetStatus moveset_crowd_checksum(MovesetCrowd crowd, uint64_t *checksum);

// As `moveset_reload`, for every member. Each line of `changes` begins with its member's index.
MovesetStatus moveset_crowd_reload(MovesetCrowd crowd, MovesetBound bound, const char **changes);

// The member that has called, or 0 if the instance is in no crowd.
MovesetStatus moveset_call_member(MovesetCall call, MovesetMember *member);

// As `moveset_crowd_send`, at the end of the crowd's call. Outside a crowd, it fails the action.
MovesetStatus moveset_call_send_to(MovesetCall call,
                                   MovesetMember member,
                                   MovesetEvent event,
                                   const struct MovesetField *fields,
                                   size_t count);

// Adds a member at the end of the crowd's call. `moveset_crowd_take_newcomers` gives it.
MovesetStatus moveset_call_spawn(MovesetCall call);

// Despawns a member, which may be this one, at the end of the crowd's call.
MovesetStatus moveset_call_despawn(MovesetCall call, MovesetMember member);

// Reads a global, a var or an input, as one member sees it.
MovesetStatus moveset_crowd_get(MovesetCrowd crowd,
                                MovesetMember member,
                                MovesetData data,
                                struct MovesetValue *value);

// Sets a var of one member, or its own value of an input.
MovesetStatus moveset_crowd_set(MovesetCrowd crowd,
                                MovesetMember member,
                                MovesetData data,
                                const struct MovesetValue *value);

// Sets a var or an input of all members, each to the value at its index. `kind` says what the
// `count` values are: `int32_t`, `float` or `bool`. Those past the last member are ignored.
MovesetStatus moveset_crowd_set_column(MovesetCrowd crowd,
                                       MovesetData data,
                                       MovesetType kind,
                                       const void *values,
                                       size_t count);

// Copies a var or an input of all members, each to its index among `count` values. `kind` says
// what those are: `int32_t` or `float`. What stands at a despawned member's index has no meaning.
MovesetStatus moveset_crowd_get_column(MovesetCrowd crowd,
                                       MovesetData data,
                                       MovesetType kind,
                                       void *values,
                                       size_t count);

// Begins to take down every call into an instance, with the game's answers. An earlier recording is
// discarded. It grows with every call, and ends by itself when the instance gets another machine.
MovesetStatus moveset_start_recording(MovesetInstance instance);

// Ends the recording, and gives the bytes of a `.recording` file.
MovesetStatus moveset_stop_recording(MovesetInstance instance,
                                     const uint8_t **bytes,
                                     size_t *length);

// Plays a recording on the machine that it was made with, and gives the checksum at its end. Unless
// `tracer` is null, it gets the lines of `moveset_trace`, with a null `game`.
MovesetStatus moveset_replay(MovesetMachine machine,
                             const uint8_t *bytes,
                             size_t length,
                             MovesetTracer tracer,
                             void *user,
                             uint64_t *checksum);

// The text of a scenario that does what the game did, and expects what came of it. `machine_path`
// leads to the machine's file from the folder that the scenario will be in.
MovesetStatus moveset_recording_to_scenario(const uint8_t *bytes,
                                            size_t length,
                                            const char *machine_path,
                                            const char **scenario);

// Says what sending an event now would do: a line for each transition that is in the running, with
// what stops it. Conditions and selectors are asked, but no action runs and nothing changes.
MovesetStatus moveset_why(MovesetInstance instance,
                          const char *event,
                          const struct MovesetField *fields,
                          size_t count,
                          const char **explanation);

// As `moveset_why`, for what a tick on the machine's clock would do with the polled transitions and
// the buffered events.
MovesetStatus moveset_why_tick(MovesetInstance instance, double seconds, const char **explanation);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MOVESET_H */
