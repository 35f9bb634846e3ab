/* A whole game: the studio's own tick, for players, horses, dummies, abilities, weapons and drops.
 *
 * The rules of stirrup.h hold here too. A world, with its players' handles, is for one thread at a time. Text that a
 * world gives lasts until the next call that changes it. Ticking and reading allocate nothing, unless a call says so.
 */
#ifndef STIRRUP_WORLD_H
#define STIRRUP_WORLD_H

#include <stirrup/stirrup.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { STIRRUP_BAD_SNAPSHOT = 6 }; /* It is damaged, or of another export, ground or release. */

/* Making a world. */

typedef struct StirrupWorld StirrupWorld;

/* All zeros, or a null pointer, is the project's own level. */
typedef struct StirrupGround {
    StirrupId level;           /* One of the bundle's. With 0 and no scene, the project's. */
    const StirrupScene* scene; /* The game's own triangles, or null. */
    /* Null, or JSON as in a level's file: {"objects": [{"type": "water", ...}], "spawn": {...}}. Its water, boxes,
     * dummies, horses, doors, air drops and zones are added. */
    const char* additions;
    const char* const* movedBoxes; /* The names of up to 1,000 boxes that the game moves with stirrupMoveBox. */
    size_t movedBoxCount;
} StirrupGround;

/* `character` is the asset that all players and dummies share, or 0 for the project's. There are no players yet. */
STIRRUP_API StirrupResult stirrupCreateWorld(const StirrupBundle* bundle, const StirrupGround* ground,
                                             StirrupId character, int32_t tickRate, int64_t seed, StirrupWorld** world,
                                             StirrupError* error);
STIRRUP_API void stirrupFreeWorld(StirrupWorld* world);

/* These two carry all state over by name, as an edit in the studio does. They allocate. */
STIRRUP_API StirrupResult stirrupSwapWorldBundle(StirrupWorld* world, const StirrupBundle* bundle, StirrupError* error);
STIRRUP_API StirrupResult stirrupSwapWorldGround(StirrupWorld* world, const StirrupGround* ground, StirrupError* error);

/* `start` is null for the spawn, or JSON as for a take's player: {"position": [0, 0, 0], "yaw": 90, "team": 1}. The
 * index is that of the first empty seat, of 1,024. It allocates. */
STIRRUP_API StirrupResult stirrupAddPlayer(StirrupWorld* world, const char* start, int32_t* index, StirrupError* error);
/* The others keep their indices. */
STIRRUP_API StirrupResult stirrupRemovePlayer(StirrupWorld* world, int32_t index, StirrupError* error);
/* A new handle to a seat's input, for all of stirrup.h's calls on a player but stirrupTick and stirrupSwapPlayerBundle.
 * It serves whoever has that seat. Free it with stirrupFreePlayer. */
STIRRUP_API StirrupResult stirrupOpenPlayer(StirrupWorld* world, int32_t index, StirrupPlayer** player,
                                            StirrupError* error);

/* Gives a command for the next tick as a binding would, such as "moveWorld" with a direction, "jump" or "startAbility".
 * `asset` is the ability, weapon, air drop, context or montage that it needs, and `section` a montage's. Both may be 0.
 * It also works on a player with no world. */
STIRRUP_API StirrupResult stirrupGiveCommand(StirrupPlayer* player, StirrupId command, StirrupId asset,
                                             StirrupId section, StirrupVector value, StirrupError* error);

/* Playing. */

typedef struct StirrupSummary {
    int64_t ticks;
    double time; /* It stands still in a pause. */
    int32_t isPaused;
    int32_t events;  /* Of the latest tick. */
    int32_t players; /* With the empty seats. */
    int32_t dummies;
    int32_t horses;
    int32_t drops;
} StirrupSummary;

/* One fixed step. `summary` may be null. A door that opens or a crate that lands rebuilds a small tree, which
 * allocates. */
STIRRUP_API StirrupResult stirrupTickWorld(StirrupWorld* world, StirrupSummary* summary, StirrupError* error);
STIRRUP_API StirrupResult stirrupReadSummary(const StirrupWorld* world, StirrupSummary* summary, StirrupError* error);

enum {
    STIRRUP_NOTHING = 0,
    STIRRUP_OBJECT = 1, /* A solid or a volume, by its place in the level. */
    STIRRUP_PLAYER = 2,
    STIRRUP_DUMMY = 3,
    STIRRUP_HORSE = 4,
    STIRRUP_DROP = 5,
    STIRRUP_ZONE = 6
};

/* Something in a world. A swap can change the index of all but a player. */
typedef struct StirrupTarget {
    int32_t kind;
    int32_t index;
} StirrupTarget;

STIRRUP_API StirrupResult stirrupFindTarget(const StirrupWorld* world, StirrupId name, StirrupTarget* target,
                                            StirrupError* error);

typedef struct StirrupActor {
    const char* name;         /* "" for a player. */
    StirrupMovement movement; /* Its `events` are 0: read the world's. */
    StirrupMontage montage;
    StirrupManner manner;
    const char* clip; /* That of the section. */
    double clipTime;
    /* What plays under that: "idle", "walk", "run", "jump", "fall" and so on. A horse's gait, or a drop's state. */
    const char* motion;
    const char* motionClip; /* The clip that the rider has for it. */
    double health;
    int32_t horse;     /* The one that it rides or is getting off, or -1. */
    int32_t isPresent; /* 0 for an empty seat. */
} StirrupActor;

/* Of a player, a dummy, a horse or a drop. */
STIRRUP_API StirrupResult stirrupReadActor(const StirrupWorld* world, StirrupTarget target, StirrupActor* actor,
                                           StirrupError* error);

enum { STIRRUP_JOINT_COUNT = 19 };

typedef struct StirrupQuaternion {
    double x, y, z, w;
} StirrupQuaternion;

/* Each joint's turn against its parent. With no turns, a figure stands with its arms down. */
typedef struct StirrupPose {
    StirrupQuaternion turns[STIRRUP_JOINT_COUNT];
    StirrupVector shift; /* Of the hips. */
} StirrupPose;

/* Such as "hips" or "leftForearm". "" past the last. */
STIRRUP_API const char* stirrupJointName(int32_t joint);
STIRRUP_API StirrupResult stirrupReadPose(const StirrupWorld* world, StirrupTarget target, StirrupPose* pose,
                                          StirrupError* error);

typedef struct StirrupView {
    StirrupVector position;
    double yaw;
    double pitch;
    double fieldOfView; /* From side to side. */
} StirrupView;

STIRRUP_API StirrupResult stirrupReadView(const StirrupWorld* world, int32_t player, StirrupView* view,
                                          StirrupError* error);

enum {
    STIRRUP_IS_CANCELED = 1 << 0,
    STIRRUP_IS_GUARDED = 1 << 1,
    STIRRUP_IS_HEADSHOT = 1 << 2,
    STIRRUP_IS_MELEE = 1 << 3,
    STIRRUP_IS_ACTIVE = 1 << 4,    /* Of gaugeChanged. */
    STIRRUP_IS_NOT_TRACED = 1 << 5 /* No trace has events of its type. */
};

/* Text that an event does not have is "". */
typedef struct StirrupEvent {
    /* As in a trace, or windowOpened, windowClosed, promptChanged, spreadChanged or gaugeChanged. */
    const char* type;
    StirrupTarget actor; /* Who did it. */
    StirrupTarget target;
    const char* targetName;
    const char* ability;
    const char* name;   /* Of a cue, a weapon, a pickup's kind, a horse or a window's type. */
    const char* detail; /* A refusal's reason, a dismount's side, a cue's sound or a tag window's tag. */
    const char* effect;
    const char* table; /* The one that was asked. */
    int32_t index;     /* Its row, a window's place in its list, or a gauge's among the HUD's elements. */
    uint32_t flags;
    double amount; /* Damage, a landing's speed, or the new health, ammunition, spread or gauge. */
    double most;
    StirrupVector position;
    StirrupVector normal;
    StirrupVector velocity; /* Of a projectile that starts. */
} StirrupEvent;

/* Of the latest tick. A tick, a restore, a swap, or a change of a player's keys or options ends them. */
STIRRUP_API StirrupResult stirrupReadEvent(const StirrupWorld* world, int32_t index, StirrupEvent* event,
                                           StirrupError* error);

/* The latest tick as a line of stirrup play, which stirrup compare can hold to a take. It allocates. */
STIRRUP_API StirrupResult stirrupTraceWorld(StirrupWorld* world, const char** line, StirrupError* error);

/* Any piece of state, by name. */

typedef struct StirrupState {
    double number;    /* A number; 1 or 0 for true or false; the length of a list or a vector. */
    const char* text; /* A choice or an asset's name, and otherwise "". */
    StirrupVector vector;
} StirrupState;

/* `pointer` is from a player, a dummy or a horse, as "/weapon/ammo" and "/abilities/attributes/stamina/value" are; or
 * with STIRRUP_NOTHING from the world, as "/isPaused" and "/projectiles/0/position" are. */
STIRRUP_API StirrupResult stirrupReadState(const StirrupWorld* world, StirrupTarget target, const char* pointer,
                                           StirrupState* state, StirrupError* error);
/* Sets a number, a flag or a vector. It allocates, and costs about as much as a save and a restore. */
STIRRUP_API StirrupResult stirrupWriteState(StirrupWorld* world, StirrupTarget target, const char* pointer,
                                            const StirrupState* state, StirrupError* error);

/* For rollback. The bytes last until the next save. Only a world of the same release, export and ground restores them,
 * so they are no saved game. Both calls may allocate. */
STIRRUP_API StirrupResult stirrupSaveWorld(StirrupWorld* world, const void** bytes, size_t* size, StirrupError* error);
STIRRUP_API StirrupResult stirrupRestoreWorld(StirrupWorld* world, const void* bytes, size_t size, StirrupError* error);

/* What the game does to it. */

/* In the next tick the box goes there at a steady speed. It carries what stands on it, and pushes what is in its way.
 */
STIRRUP_API StirrupResult stirrupMoveBox(StirrupWorld* world, StirrupId name, StirrupVector center,
                                         StirrupError* error);

/* Puts a player, a dummy or a horse there, at rest. A rider's horse goes with them. */
STIRRUP_API StirrupResult stirrupTeleport(StirrupWorld* world, StirrupTarget target, StirrupVector feet, double facing,
                                          StirrupError* error);

typedef struct StirrupDamage {
    double damage;
    StirrupTarget source; /* A player or a dummy, or STIRRUP_NOTHING. */
    StirrupVector from;   /* With no source, where it comes from. */
    StirrupVector knockback;
    double hitStop;
    StirrupId tag; /* Its hitTag, or 0. */
} StirrupDamage;

/* It lands on a player, a dummy or a drop in the next tick, as a blow does: guards, Invulnerable and reactions count.
 */
STIRRUP_API StirrupResult stirrupDealDamage(StirrupWorld* world, StirrupTarget target, const StirrupDamage* damage,
                                            StirrupError* error);

/* Grants a player or a dummy a tag that the project names, or takes that back. */
STIRRUP_API StirrupResult stirrupSetTag(StirrupWorld* world, StirrupTarget target, StirrupId tag, int isGranted,
                                        StirrupError* error);
/* Whether it holds one, from whatever source. */
STIRRUP_API StirrupResult stirrupHasTag(const StirrupWorld* world, StirrupTarget target, StirrupId tag, int32_t* isHeld,
                                        StirrupError* error);
/* From now on its tables get these values, whatever else would feed those inputs. They replace the earlier ones. */
STIRRUP_API StirrupResult stirrupSetConditions(StirrupWorld* world, StirrupTarget target,
                                               const StirrupCondition* conditions, size_t count, StirrupError* error);

/* For a game that keeps its own movement. */

/* Says where the game has moved a player or a dummy. Give it before each tick: the world then runs that actor's
 * abilities, montages and weapon, and leaves its place alone. `events` may have STIRRUP_JUMPED and STIRRUP_LANDED. Null
 * hands it back. */
STIRRUP_API StirrupResult stirrupSetBody(StirrupWorld* world, StirrupTarget target, const StirrupMovement* body,
                                         StirrupError* error);

/* What the latest tick would have such a body do. */
typedef struct StirrupWish {
    StirrupCommands commands; /* Without those that a window or a montage has locked. */
    StirrupVector velocity;   /* The given one, after launches, knockback, drives and root motion. */
    double facing;
    double maxWalkSpeed; /* These two are after override windows. */
    double gravityScale;
    int32_t isDriven;  /* The level velocity is to be taken as it is, whatever the input. */
    int32_t isStopped; /* By a hit stop or a pause: do not move it. */
} StirrupWish;

STIRRUP_API StirrupResult stirrupReadWish(const StirrupWorld* world, StirrupTarget target, StirrupWish* wish,
                                          StirrupError* error);

/* Sections, with no world. `section` is 0 for the first. Times count from its start, after its play rate. */

typedef struct StirrupSection {
    const char* clip;
    const char* next; /* The section that follows it, which is itself in a loop, or "". */
    double length;
    double controlReturnTime;
    int32_t windowCount;
    int32_t hasRootMotion;
} StirrupSection;

STIRRUP_API StirrupResult stirrupReadSection(const StirrupBundle* bundle, StirrupId montage, StirrupId section,
                                             StirrupSection* result, StirrupError* error);

typedef struct StirrupWindow {
    const char* type;
    const char* name; /* A cue's name or a tag window's tag. */
    double from;
    double to;
    char pointer[64]; /* For stirrupReadField on the montage: add "/damage" or any other of its fields. */
} StirrupWindow;

STIRRUP_API StirrupResult stirrupReadWindow(const StirrupBundle* bundle, StirrupId montage, StirrupId section,
                                            int32_t index, StirrupWindow* window, StirrupError* error);

typedef struct StirrupRootMotion {
    StirrupVector travel; /* Ahead, to the right and up, as the project's character faces at `from`. */
    double turn;          /* To the right. */
} StirrupRootMotion;

STIRRUP_API StirrupResult stirrupReadRootMotion(const StirrupBundle* bundle, StirrupId montage, StirrupId section,
                                                double from, double to, StirrupRootMotion* motion, StirrupError* error);

#ifdef __cplusplus
}
#endif

#endif
