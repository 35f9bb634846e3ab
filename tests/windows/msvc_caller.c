/* Built for MSVC's ABI with no C library, and run in an exported add-on's bin. It exits with 42 if all is well. */
#include <stirrup/stirrup.h>

__declspec(dllimport) void ExitProcess(unsigned status);
__declspec(dllimport) void* LoadLibraryA(const char* name);
__declspec(dllimport) void* GetProcAddress(void* library, const char* name);

static StirrupError error;

void start(void) {
    StirrupBundle* bundle = 0;
    if (stirrupLoadBundle("missing.json", &bundle, &error) == STIRRUP_OK || error.message[0] == 0)
        ExitProcess(1);
    if (stirrupLoadBundle("../project.bundle.json", &bundle, &error) != STIRRUP_OK)
        ExitProcess(2);
    stirrupFreeBundle(bundle);
    void* extension = LoadLibraryA("libstirrup_godot.dll");
    ExitProcess(extension && GetProcAddress(extension, "stirrupGodotStart") ? 42 : 3);
}
