// Starts math24.exe from a console of its own. Succeeds if the game, once it shows its window, is not attached to it.

#include <windows.h>

int main(void) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION game;
    char command[] = "math24.exe --lang en";
    if (!AllocConsole()) return 2;
    // Windows starts a program with a window in this way by itself. Wine 8 would hand it the console.
    if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &game)) return 2;
    while (!FindWindowA(NULL, "Math24")) {
        if (WaitForSingleObject(game.hProcess, 100) != WAIT_TIMEOUT) return 3;
    }
    DWORD ids[8];
    DWORD attached = GetConsoleProcessList(ids, ARRAYSIZE(ids));
    TerminateProcess(game.hProcess, 0);
    WaitForSingleObject(game.hProcess, INFINITE);
    return attached != 1;
}
