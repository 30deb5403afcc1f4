#include "platform/terminal.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "base/message.h"
#include "platform/descriptor.h"

namespace hitbox {

void reserveStandardStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // open() takes the lowest free number. Read-only, so that printing still fails.
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
    }
}

void printOut(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    flushOut();
}

void flushOut() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw systemError("", msg("the output could not be written: {}"));
    }
}

void printError(std::string_view message) {
    std::fprintf(stderr, "hitbox: %.*s\n", static_cast<int>(message.size()), message.data());
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace hitbox
