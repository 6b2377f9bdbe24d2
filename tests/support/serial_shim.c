/* Preloaded so that the real libserialport takes a pseudo-terminal for a serial port. The library wants an
 * entry under /sys/class/tty and modem lines, and a pseudo-terminal has neither. The lines are kept in the
 * terminal's size, which both ends share: the outputs in its rows, and the inputs in its columns. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool is_terminal_entry(const char *path)
{
    static const char folder[] = "/sys/class/tty/pts/";
    return strncmp(path, folder, strlen(folder)) == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
int __lxstat(int version, const char *path, struct stat *facts);

int __lxstat(int version, const char *path, struct stat *facts)
{
    (void)version;
    return lstat(path, facts);
}

int lstat(const char *path, struct stat *facts)
{
    return fstatat(AT_FDCWD, is_terminal_entry(path) ? "/proc/self" : path, facts, AT_SYMLINK_NOFOLLOW);
}

ssize_t readlink(const char *path, char *target, size_t size)
{
    return readlinkat(AT_FDCWD, is_terminal_entry(path) ? "/proc/self" : path, target, size);
}

int ioctl(int file, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    const int result = (int)syscall(SYS_ioctl, file, request, argument);
    const bool about_lines = request == TIOCMGET || request == TIOCMBIS || request == TIOCMBIC;
    struct winsize lines;
    if (result == 0 || !about_lines || syscall(SYS_ioctl, file, TIOCGWINSZ, &lines) != 0)
        return result;
    int *bits = argument;
    if (request == TIOCMGET) {
        *bits = lines.ws_row | lines.ws_col;
        return 0;
    }
    lines.ws_row = (unsigned short)(request == TIOCMBIS ? lines.ws_row | *bits : lines.ws_row & ~*bits);
    return (int)syscall(SYS_ioctl, file, TIOCSWINSZ, &lines);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
