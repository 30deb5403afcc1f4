#include "ui/launch.h"
namespace hitbox {
std::unique_ptr<Client> makeApp(Host&, const Launch&) {
    throw InputError("the window is not built yet");
}
}  // namespace hitbox
