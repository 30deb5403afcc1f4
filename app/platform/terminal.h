#pragma once

namespace hitbox {

/// Whether a person is watching standard error, so that a progress line may be drawn there and rubbed out.
bool errorsGoToTerminal();

}  // namespace hitbox
