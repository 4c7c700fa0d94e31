#include "app/simulator/plot/picture.hpp"

#include <cmath>

namespace studio {

Picture make_picture(const PictureRequest& request) {
    Picture picture = request.kind == PlotKind::time ? pictures::over_time(request)
                      : request.kind == PlotKind::xy ? pictures::xy(request)
                                                     : pictures::histogram(request);
    picture.kind = request.kind;
    return picture;
}

namespace pictures {

int ticks_across(const PictureRequest& request) {
    return std::max(2, request.pixels.width() / request.line_height / 5);
}
int ticks_up(const PictureRequest& request) {
    return std::clamp(request.pixels.height() * 3 / request.line_height / 4, 2, 8);
}

std::vector<const Series*> series_of(const std::vector<Track>& tracks, const Series* Track::*which) {
    std::vector<const Series*> all;
    all.reserve(tracks.size());
    for (const Track& track : tracks) all.push_back(track.*which);
    return all;
}

SharedAxis::SharedAxis(const std::vector<const Series*>& all) : whole_(std::ranges::all_of(all, &Series::is_whole)) {
    if (std::ranges::any_of(all, [](const Series* series) { return series->lanes().empty(); })) return;
    std::map<std::string_view, std::size_t> known;
    for (const Series* series : all) {
        std::vector<double> places;
        for (const std::string& lane : series->lanes()) {
            const auto [entry, is_new] = known.emplace(lane, lanes_.size());
            if (is_new) lanes_.push_back(lane);
            places.push_back(static_cast<double>(entry->second));
        }
        places_[series] = std::move(places);
    }
}

double SharedAxis::place(const Series& series, double value) const {
    if (lanes_.empty()) return value;
    const std::vector<double>& places = places_.at(&series);
    return value >= 0 && value < static_cast<double>(places.size()) ? places[static_cast<std::size_t>(value)] : NAN;
}

void SharedAxis::include(double place) {
    if (std::isfinite(place)) extent_ = {std::min(extent_.from, place), std::max(extent_.to, place)};
}

Scale SharedAxis::scale(int most_ticks) const {
    return lanes_.empty() ? value_scale(extent_.from, extent_.to, most_ticks, whole_) : lane_scale(lanes_, most_ticks);
}

}  // namespace pictures
}  // namespace studio
