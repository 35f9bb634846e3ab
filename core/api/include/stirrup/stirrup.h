/* Stirrup's runtime: the code that the studio's preview runs, for a game.
 *
 * Units are centimetres, seconds and degrees. X is forward, Y right and Z up, and yaw turns from +X toward +Y.
 * Text is UTF-8. A function that fails changes nothing and, if `error` is not null, says why there.
 * Bundles and scenes never change, so any threads can share them; a player or a character is for one thread at a time.
 * Handles can be freed in any order, and freeing null does nothing.
 *
 * For a whole game, with riding, abilities and weapons, see world.h.
 * Later releases only add functions and constants: no struct here will grow. */
#ifndef STIRRUP_STIRRUP_H
#define STIRRUP_STIRRUP_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(STIRRUP_BUILDING_LIBRARY)
#define STIRRUP_API __declspec(dllexport)
#elif defined(_WIN32)
#define STIRRUP_API __declspec(dllimport)
#else
#define STIRRUP_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t StirrupResult;
enum {
    STIRRUP_OK = 0,
    STIRRUP_BAD_ARGUMENT = 1, /* A null pointer, or a number that is out of range or not finite. */
    STIRRUP_NOT_FOUND = 2,    /* The bundle has nothing of that name. */
    STIRRUP_BAD_BUNDLE = 3,   /* It is missing, damaged, or of a newer version. */
    STIRRUP_OUT_OF_MEMORY = 4,
    STIRRUP_INTERNAL_ERROR = 5
};

typedef struct StirrupError {
    StirrupResult result;
    char message[508];
} StirrupError;

typedef struct StirrupVector {
    double x, y, z;
} StirrupVector;

/* Stands for a name in every export. An asset's also works after the asset is renamed. The exported stirrup_ids.h has
 * them as constants. */
typedef uint64_t StirrupId;

/* Spaces and the case of A to Z do not matter. Null gives 0, which is no name's. */
STIRRUP_API StirrupId stirrupId(const char* name);

/* The library's release, such as "0.1.0". */
STIRRUP_API const char* stirrupVersion(void);

/* Bundles. The text that they give lasts until they are freed. */

typedef struct StirrupBundle StirrupBundle;

STIRRUP_API StirrupResult stirrupLoadBundle(const char* path, StirrupBundle** bundle, StirrupError* error);
STIRRUP_API StirrupResult stirrupParseBundle(const void* bytes, size_t size, StirrupBundle** bundle,
                                             StirrupError* error);
STIRRUP_API void stirrupFreeBundle(StirrupBundle* bundle);

/* The assets of a type, such as "inputAction", in order of name. Past the last, `name` is null. */
STIRRUP_API StirrupResult stirrupListAsset(const StirrupBundle* bundle, const char* type, int32_t index,
                                           const char** name, StirrupError* error);

typedef struct StirrupValue {
    double number;    /* A number; 1 or 0 for true or false; the length of a list. */
    const char* text; /* A text, a choice or an asset's name, and otherwise "". */
} StirrupValue;

/* Any field of any asset, or its default, by a JSON Pointer such as "/maxAmmo" or "/rows/2/outputs/noise". */
STIRRUP_API StirrupResult stirrupReadField(const StirrupBundle* bundle, StirrupId asset, const char* pointer,
                                           StirrupValue* value, StirrupError* error);

typedef struct StirrupCondition {
    StirrupId input;
    StirrupId choice; /* For an enum. */
    double number;    /* For a number, or 1 or 0 for a bool. */
} StirrupCondition;

/* For a choice that the table does not list. It matches only the rows that accept any. */
#define STIRRUP_OTHER_CHOICE UINT64_MAX

enum { STIRRUP_FALLBACK_ROW = -1, STIRRUP_NO_ROW = -2 };

typedef struct StirrupRow {
    int32_t index; /* From 0, or one of the two above. */
    const char* name;
    const char* montage;
    const char* section;
    double transitionTime;
    double controlReturnTime; /* Negative if the row leaves it to the section. */
} StirrupRow;

/* The first row that matches. Each of the table's inputs needs a condition; further ones are ignored. */
STIRRUP_API StirrupResult stirrupLookUp(const StirrupBundle* bundle, StirrupId table,
                                        const StirrupCondition* conditions, size_t count, StirrupRow* row,
                                        StirrupError* error);

/* How to play a section, on top of its own settings in the montage. */
typedef struct StirrupManner {
    int32_t isMirrored;
    double playRate;
} StirrupManner;

/* That of the row which stirrupLookUp gives for the same conditions. */
STIRRUP_API StirrupResult stirrupLookUpManner(const StirrupBundle* bundle, StirrupId table,
                                              const StirrupCondition* conditions, size_t count, StirrupManner* manner,
                                              StirrupError* error);

/* The kinds of `count` boxes of an air drop, slot by slot: its contents, and then what its loot draws. Past its last
 * slot come the boxes of further drops. They are those that stirrup scatter prints for the same seed. */
STIRRUP_API StirrupResult stirrupDrawLoot(const StirrupBundle* bundle, StirrupId airDrop, int64_t seed,
                                          const char** kinds, size_t count, StirrupError* error);

/* The velocities of `count` boxes that leave an air drop. One seed gives the same ones on every machine. */
STIRRUP_API StirrupResult stirrupDrawLaunches(const StirrupBundle* bundle, StirrupId airDrop, int64_t seed,
                                              StirrupVector* velocities, size_t count, StirrupError* error);

/* Players. Each starts with the project's starting contexts, and runs its bindings. */

typedef struct StirrupPlayer StirrupPlayer;

STIRRUP_API StirrupResult stirrupCreatePlayer(const StirrupBundle* bundle, StirrupPlayer** player, StirrupError* error);
STIRRUP_API void stirrupFreePlayer(StirrupPlayer* player);

/* Moves to a new export. Held keys, running triggers, contexts and the player's own keys carry over by name. */
STIRRUP_API StirrupResult stirrupSwapPlayerBundle(StirrupPlayer* player, const StirrupBundle* bundle,
                                                  StirrupError* error);

/* With `ignoreHeldKeys`, a button that is already down waits for its next press. */
STIRRUP_API StirrupResult stirrupAddContext(StirrupPlayer* player, StirrupId context, int32_t priority,
                                            int ignoreHeldKeys, StirrupError* error);
STIRRUP_API StirrupResult stirrupRemoveContext(StirrupPlayer* player, StirrupId context, int ignoreHeldKeys,
                                               StirrupError* error);

/* These change one player's keys only. They allocate, and take time in proportion to the project's input. */

/* Here `key` is the one that the context names, whatever a player has rebound it to. Neither changes a rebind slot.
 * Mapping brings back the context's own mapping, or else adds one with no modifiers or triggers. */
STIRRUP_API StirrupResult stirrupMapKey(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key,
                                        StirrupError* error);
STIRRUP_API StirrupResult stirrupUnmapKey(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key,
                                          StirrupError* error);
/* Gives another key to one of the slots of a rebind name, counted from 0. A key of 0 takes that back. */
STIRRUP_API StirrupResult stirrupRebind(StirrupPlayer* player, StirrupId rebindName, int32_t slot, StirrupId key,
                                        StirrupError* error);
/* Uses one of the project's rebinds assets, or with 0 none, under the player's own rebinds. */
STIRRUP_API StirrupResult stirrupUseRebinds(StirrupPlayer* player, StirrupId rebinds, StirrupError* error);

enum { STIRRUP_ANY_DEVICE = 0, STIRRUP_KEYBOARD_AND_MOUSE = 1, STIRRUP_GAMEPAD = 2, STIRRUP_GYRO = 3 };
enum { STIRRUP_AS_AUTHORED = 0, STIRRUP_HOLD = 1, STIRRUP_TOGGLE = 2 };

/* An entry of a rebinds asset's options. To change nothing, both sensitivities are 1 and the rest is 0. */
typedef struct StirrupOption {
    int32_t activation;
    double sensitivity;
    double verticalSensitivity;
    int32_t invertX;
    int32_t invertY;
} StirrupOption;

/* Takes the place of the option for this action and device, also of one in the rebinds asset. Null takes that back. */
STIRRUP_API StirrupResult stirrupSetOption(StirrupPlayer* player, StirrupId action, int32_t device,
                                           const StirrupOption* option, StirrupError* error);

/* A key keeps its value until it is set again. Mouse axes are counts, which add up until the next tick. A gyro's are
 * degrees a second. Only 2D keys use `y`. */
STIRRUP_API StirrupResult stirrupSetKey(StirrupPlayer* player, StirrupId key, double x, double y, StirrupError* error);
/* Feeds an action as a plain key would. */
STIRRUP_API StirrupResult stirrupFeedAction(StirrupPlayer* player, StirrupId action, StirrupVector value,
                                            StirrupError* error);
/* What the cameraRelative and fovScaling modifiers and the move command see. The look command turns it too. */
STIRRUP_API StirrupResult stirrupSetView(StirrupPlayer* player, double yaw, double pitch, double fieldOfView,
                                         StirrupError* error);

/* What a binding can ask of the game. */
enum {
    STIRRUP_JUMP = 1 << 0,
    STIRRUP_SPRINT = 1 << 1,
    STIRRUP_CROUCH = 1 << 2,
    STIRRUP_AIM = 1 << 3,
    STIRRUP_FIRE = 1 << 4,
    STIRRUP_TOGGLE_VIEW = 1 << 5, /* Held while in first person. */
    STIRRUP_CLIMB = 1 << 6,
    STIRRUP_DODGE = 1 << 7,
    STIRRUP_TOGGLE_FLY = 1 << 8,
    STIRRUP_RELOAD = 1 << 9,
    STIRRUP_INTERACT = 1 << 10,
    STIRRUP_DISMOUNT = 1 << 11,
    STIRRUP_DISMOUNT_LEFT = 1 << 12,
    STIRRUP_DISMOUNT_RIGHT = 1 << 13,
    STIRRUP_CALL_AIR_DROP = 1 << 14,
    STIRRUP_PAUSE = 1 << 15,
    STIRRUP_PLAY_MONTAGE = 1 << 16,
    STIRRUP_NEXT_WEAPON = 1 << 17,
    STIRRUP_PREVIOUS_WEAPON = 1 << 18,
    STIRRUP_EQUIP = 1 << 19
};

/* Test `given` and `held` by bit. Their upper halves are the library's own: they tell stirrupStepCharacter which
 * section to play, and the states of the first 16 actions that feed tables. */
typedef struct StirrupCommands {
    StirrupVector move; /* In world space. A length of 1 is full speed. */
    double yaw;
    double pitch;
    uint64_t given; /* In this tick. */
    uint64_t held;  /* Of the first six, those that were given and not yet stopped. */
} StirrupCommands;

/* Evaluates one tick. `dt` counts as at least a microsecond and at most a second. `commands` may be null. It allocates
 * nothing. */
STIRRUP_API StirrupResult stirrupTick(StirrupPlayer* player, double dt, int isPaused, StirrupCommands* commands,
                                      StirrupError* error);

/* What the latest tick's STIRRUP_PLAY_MONTAGE and STIRRUP_CALL_AIR_DROP asked for, or "". The text lasts until the
 * player's bundle is swapped. */
typedef struct StirrupCue {
    const char* montage;
    const char* section;
    const char* airDrop;
} StirrupCue;

STIRRUP_API StirrupResult stirrupReadCue(const StirrupPlayer* player, StirrupCue* cue, StirrupError* error);

/* Likewise, the weapon that STIRRUP_EQUIP asked for. */
STIRRUP_API StirrupResult stirrupReadEquip(const StirrupPlayer* player, const char** weapon, StirrupError* error);

enum { STIRRUP_STATE_NONE = 0, STIRRUP_STATE_ONGOING = 1, STIRRUP_STATE_TRIGGERED = 2 };
enum {
    STIRRUP_STARTED = 1 << 0,
    STIRRUP_ONGOING = 1 << 1,
    STIRRUP_TRIGGERED = 1 << 2,
    STIRRUP_COMPLETED = 1 << 3,
    STIRRUP_CANCELED = 1 << 4
};

typedef struct StirrupAction {
    int32_t state;
    uint32_t events; /* Of the latest tick. */
    StirrupVector value;
    double elapsedTime;
    double triggeredTime;
} StirrupAction;

STIRRUP_API StirrupResult stirrupReadAction(const StirrupPlayer* player, StirrupId action, StirrupAction* state,
                                            StirrupError* error);

/* Characters. */

typedef struct StirrupScene StirrupScene;
typedef struct StirrupCharacter StirrupCharacter;

/* Copies triangles of three corners each. Of a closed solid, cross(b - a, c - a) should point out. With none, the scene
 * is an endless floor at Z = 0. */
STIRRUP_API StirrupResult stirrupCreateScene(const StirrupVector* corners, size_t triangles, StirrupScene** scene,
                                             StirrupError* error);
/* The same, with a surface tag or null for each triangle, which a landing table senses as `ground`. */
STIRRUP_API StirrupResult stirrupCreateTaggedScene(const StirrupVector* corners, const char* const* surfaces,
                                                   size_t triangles, StirrupScene** scene, StirrupError* error);
STIRRUP_API void stirrupFreeScene(StirrupScene* scene);

/* `asset` is a character, or 0 for the project's. It stands at the origin of an endless floor until it is placed. */
STIRRUP_API StirrupResult stirrupCreateCharacter(const StirrupBundle* bundle, StirrupId asset,
                                                 StirrupCharacter** character, StirrupError* error);
STIRRUP_API void stirrupFreeCharacter(StirrupCharacter* character);
STIRRUP_API StirrupResult stirrupSwapCharacterBundle(StirrupCharacter* character, const StirrupBundle* bundle,
                                                     StirrupError* error);

/* At rest, pushed out of whatever it is inside, and standing if a floor is within a step. */
STIRRUP_API StirrupResult stirrupPlaceCharacter(StirrupCharacter* character, const StirrupScene* scene,
                                                StirrupVector feet, double facing, StirrupError* error);

/* Goes on as it was moving, among other triangles, as when a door has opened. */
STIRRUP_API StirrupResult stirrupSwapCharacterScene(StirrupCharacter* character, const StirrupScene* scene,
                                                    StirrupError* error);

enum { STIRRUP_JUMPED = 1 << 0, STIRRUP_DODGED = 1 << 1, STIRRUP_LANDED = 1 << 2 };

typedef struct StirrupMovement {
    StirrupVector feet; /* The lowest point of the capsule. */
    StirrupVector velocity;
    double facing;
    double landingSpeed;
    const char* mode; /* As in a trace, such as "walking" or "falling". It lasts for good. */
    uint32_t events;
    int32_t isCrouched;
} StirrupMovement;

/* Moves it for one tick as the preview does, with its landing table and its montages' locks and root motion. `dt` is as
 * for stirrupTick. It allocates nothing. */
STIRRUP_API StirrupResult stirrupStepCharacter(StirrupCharacter* character, const StirrupCommands* commands, double dt,
                                               StirrupMovement* movement, StirrupError* error);

/* What a game should be showing: the section that a landing, a dodge or a command has started. The text is "" with
 * none, and lasts until the character's bundle is swapped. */
typedef struct StirrupMontage {
    const char* montage;
    const char* section;
    double time;     /* Since its start. */
    double weight;   /* From 0 to 1, as it blends in and out. */
    double lockLeft; /* Until the player has control again. */
} StirrupMontage;

STIRRUP_API StirrupResult stirrupReadMontage(const StirrupCharacter* character, StirrupMontage* montage,
                                             StirrupError* error);

/* How the landing table has that section played. */
STIRRUP_API StirrupResult stirrupReadManner(const StirrupCharacter* character, StirrupManner* manner,
                                            StirrupError* error);

#ifdef __cplusplus
}
#endif

#endif
