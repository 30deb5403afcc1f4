#include "platform/terminal.h"

#include <unistd.h>

namespace hitbox {

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace hitbox
