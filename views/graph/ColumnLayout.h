#pragma once

namespace ontoscope::views {

struct Picture;

/// Places measured boxes: users left of the centre, what it uses right, bases above and subtypes below. The links of
/// each side share one right-angled trunk, so none crosses another or passes through a box.
void placeAroundCentre(Picture& picture);

} // namespace ontoscope::views
