#pragma once

#include <map>

#include "ui/views/view.h"

namespace hitbox {

/// Asking the class: the keys that hide and reveal, and the memory that lets a clicker take a reveal back.
class Asking {
public:
    /// Call before the view is drawn. `tab` tells the views' places apart.
    void follow(Ui& ui, View& view, std::string_view tab);

private:
    bool asked_ = false;
    bool wentBack_ = false;
    std::string place_;
    std::map<std::string, bool> reveals_;  ///< The places that a reveal led to, and whether it answered a question.
};

}  // namespace hitbox
