// Stands in for either program. With `wait FILE` it creates the file, and runs until that is deleted.

#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    puts(EDITION);
    if (count == 3 && strcmp(arguments[1], "wait") == 0) {
        fclose(fopen(arguments[2], "w"));
        while (access(arguments[2], F_OK) == 0) usleep(100000);
    }
    return 0;
}
