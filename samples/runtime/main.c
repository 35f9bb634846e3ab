/* A game's side of Stirrup, in one file. It runs in circles and jumps, and once a second says where it is and how it
 * would get off a horse. Export again while it runs, and it picks the change up.
 *
 *     runtime_example BUNDLE [SECONDS]
 */
#define _POSIX_C_SOURCE 200809L /* For nanosleep. */

#include <stirrup/stirrup.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

enum { ticksPerSecond = 60 };

static StirrupError error;

static void check(StirrupResult result) {
    if (result != STIRRUP_OK) {
        fprintf(stderr, "error: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void waitForNextTick(void) {
#ifdef _WIN32
    Sleep(1000 / ticksPerSecond);
#else
    nanosleep(&(struct timespec){.tv_nsec = 1000000000 / ticksPerSecond}, NULL);
#endif
}

/* An export replaces the file whole, so a changed one is never half written. */
static int hasChanged(const char* path, struct stat* known) {
    struct stat now;
    if (stat(path, &now) != 0 ||
        (now.st_mtime == known->st_mtime && now.st_size == known->st_size && now.st_ino == known->st_ino))
        return 0;
    *known = now;
    return 1;
}

/* The game senses these; the designer's table decides. A real game would use the constants of stirrup_ids.h. */
static void printDismount(const StirrupBundle* bundle) {
    const StirrupCondition conditions[] = {
        {.input = stirrupId("direction"), .choice = stirrupId("left")},
        {.input = stirrupId("movement"), .choice = stirrupId("galloping")},
        {.input = stirrupId("ground"), .choice = stirrupId("flat")},
        {.input = stirrupId("context"), .choice = stirrupId("mounted")},
        {.input = stirrupId("slopeAngle"), .number = 0},
        {.input = stirrupId("obstacleAhead"), .number = 0},
        {.input = stirrupId("obstacleBeside"), .number = 0},
    };
    StirrupRow row;
    if (stirrupLookUp(bundle, stirrupId("DT_Dismount"), conditions, sizeof conditions / sizeof *conditions, &row,
                      &error) == STIRRUP_OK)
        printf("A galloping dismount plays %s of %s.\n", row.section, row.montage);
    else
        printf("No dismount: %s\n", error.message);
}

static void reload(const char* path, StirrupBundle** bundle, StirrupPlayer* player, StirrupCharacter* character) {
    StirrupBundle* fresh = NULL;
    if (stirrupLoadBundle(path, &fresh, &error) != STIRRUP_OK) {
        printf("Kept the old export: %s\n", error.message);
        return;
    }
    check(stirrupSwapPlayerBundle(player, fresh, &error));
    check(stirrupSwapCharacterBundle(character, fresh, &error));
    stirrupFreeBundle(*bundle);
    *bundle = fresh;
    puts("Picked up a new export.");
}

int main(int argc, char** argv) {
    if (argc < 2) {
        fputs("Usage: runtime_example BUNDLE [SECONDS]\n", stderr);
        return 2;
    }
    const long seconds = argc > 2 ? strtol(argv[2], NULL, 10) : 60;
    struct stat known = {0};
    hasChanged(argv[1], &known);

    const StirrupVector floor[] = {{-1e5, -1e5, 0}, {1e5, -1e5, 0}, {0, 1e5, 0}};
    StirrupBundle* bundle = NULL;
    StirrupPlayer* player = NULL;
    StirrupScene* scene = NULL;
    StirrupCharacter* character = NULL;
    check(stirrupLoadBundle(argv[1], &bundle, &error));
    check(stirrupCreatePlayer(bundle, &player, &error));
    check(stirrupCreateScene(floor, 1, &scene, &error));
    check(stirrupCreateCharacter(bundle, 0, &character, &error));
    check(stirrupPlaceCharacter(character, scene, (StirrupVector){0, 0, 0}, 0, &error));

    for (long tick = 1; tick <= seconds * ticksPerSecond; ++tick) {
        if (hasChanged(argv[1], &known))
            reload(argv[1], &bundle, player, character);

        check(stirrupSetKey(player, stirrupId("W"), 1, 0, &error));
        check(stirrupSetKey(player, stirrupId("MouseX"), 2, 0, &error));
        check(stirrupSetKey(player, stirrupId("SpaceBar"), tick % (2L * ticksPerSecond) == ticksPerSecond, 0, &error));

        StirrupCommands commands;
        StirrupMovement movement;
        StirrupAction jump;
        check(stirrupTick(player, 1.0 / ticksPerSecond, 0, &commands, &error));
        check(stirrupStepCharacter(character, &commands, 1.0 / ticksPerSecond, &movement, &error));
        if (stirrupReadAction(player, stirrupId("IA_Jump"), &jump, &error) == STIRRUP_OK &&
            (jump.events & STIRRUP_STARTED))
            puts("IA_Jump started.");
        if (tick % ticksPerSecond == 0) {
            printf("At %.0f, %.0f, %.0f, %s. ", movement.feet.x, movement.feet.y, movement.feet.z, movement.mode);
            printDismount(bundle);
        }
        fflush(stdout);
        waitForNextTick();
    }

    stirrupFreeCharacter(character);
    stirrupFreeScene(scene);
    stirrupFreePlayer(player);
    stirrupFreeBundle(bundle);
    return 0;
}
