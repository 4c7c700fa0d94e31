#include "app/simulator/session/trace_model.hpp"

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

using devs::TraceKind;

TraceModel::Show group_of(TraceKind kind) {
    if (kind <= TraceKind::x_message) return TraceModel::Show::messages;
    if (kind == TraceKind::call) return TraceModel::Show::calls;
    if (kind == TraceKind::log) return TraceModel::Show::log;
    if (kind == TraceKind::variable || kind == TraceKind::changed_variable) return TraceModel::Show::variables;
    return TraceModel::Show::everything;
}

// Folded once, which is several times as quick as a search that ignores case for each word.
QString searched_text(const devs::TraceRow& row) {
    return qstr(devs::trace_parties(row) + ' ' + row.text).toCaseFolded();
}

bool is_party(const devs::TraceRow& row, const QString& component) {
    return component == qstr(party_name(row)) || component == qstr(row.parent);
}

QString cell_text(const devs::TraceRow& row, int column) {
    if (column == TraceModel::step_column) return count_text(row.position.step);
    if (column == TraceModel::time_column) return brief_time(row.time);
    if (column == TraceModel::kind_column) return devs::trace_kind_name(row.kind);
    if (column == TraceModel::parties_column) return qstr(devs::trace_parties(row)).replace("->", "→");
    return row.kind == TraceKind::log ? qstr(row.text) : brief_value(qstr(row.text));
}

QVariant color_of(TraceKind kind) {
    if (kind == TraceKind::x_message) return success_color();
    if (kind == TraceKind::y_message) return accent_color();
    if (kind == TraceKind::intervention || kind == TraceKind::changed_variable) return warning_color();
    if (kind == TraceKind::tn || kind == TraceKind::gap) return muted_color();
    return {};
}

}  // namespace

const std::string& party_name(const devs::TraceRow& row) { return row.path.empty() ? row.class_name : row.path; }

bool TraceModel::passes(const devs::TraceRow& row) const {
    if (row.kind == TraceKind::gap) return true;
    if (show_ != Show::everything && group_of(row.kind) != show_) return false;
    if (words_.empty()) return true;
    const QString text = searched_text(row);
    return std::ranges::all_of(words_, [&](const Word& word) {
        return (word.is_component ? is_party(row, word.text) : text.contains(word.text)) != word.is_unwanted;
    });
}

void TraceModel::append(const std::vector<devs::TraceRow>& rows) {
    std::vector<std::size_t> passed;
    for (const devs::TraceRow& row : rows) {
        if (passes(row)) passed.push_back(dropped_ + rows_.size());
        rows_.push_back(row);
    }
    if (!passed.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(passed.size()) - 1);
        shown_.insert(shown_.end(), passed.begin(), passed.end());
        endInsertRows();
    }
    if (rows_.size() > most_rows_) drop_oldest();
}

void TraceModel::drop_oldest() {
    const std::size_t count = rows_.size() - most_rows_ * 3 / 4;
    beginResetModel();
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
    dropped_ += count;
    shown_.erase(shown_.begin(), std::ranges::lower_bound(shown_, dropped_));
    rows_.front() = {rows_.front().position, rows_.front().time, TraceKind::gap};
    rows_.front().text = "Earlier rows were dropped. Go back and run again to see them.";
    if (shown_.empty() || shown_.front() != dropped_) shown_.push_front(dropped_);
    endResetModel();
}

void TraceModel::cut(devs::Position from) {
    const auto first = std::ranges::lower_bound(rows_, from, {}, &devs::TraceRow::position);
    const auto first_shown = std::ranges::lower_bound(shown_, dropped_ + (first - rows_.begin()));
    const bool removes = first_shown != shown_.end();
    if (removes) beginRemoveRows({}, static_cast<int>(first_shown - shown_.begin()), rowCount() - 1);
    shown_.erase(first_shown, shown_.end());
    rows_.erase(first, rows_.end());
    if (removes) endRemoveRows();
}

void TraceModel::set_filter(const QString& words, Show show) {
    beginResetModel();
    words_.clear();
    for (QString word : words.split(' ', Qt::SkipEmptyParts)) {
        const auto take_sign = [&](char sign) {
            const bool has_sign = word.size() > 1 && word.startsWith(sign);
            if (has_sign) word.remove(0, 1);
            return has_sign;
        };
        const bool is_unwanted = take_sign('-');
        const bool is_component = take_sign('@');
        words_.push_back({is_component ? word : word.toCaseFolded(), is_component, is_unwanted});
    }
    show_ = show;
    shown_.clear();
    for (std::size_t k = 0; k < rows_.size(); ++k)
        if (passes(rows_[k])) shown_.push_back(dropped_ + k);
    endResetModel();
}

void TraceModel::set_present(devs::Position present) {
    present_ = present;
    if (!shown_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, text_column), {Qt::ForegroundRole});
}

std::optional<int> TraceModel::find(const QString& text, int after, bool backwards) const {
    const int count = rowCount();
    const QString wanted = text.toCaseFolded();
    for (int k = 1; k <= count; ++k) {
        const int index = (backwards ? std::max(0, after) - k + count : after + k) % count;
        if (searched_text(row(index)).contains(wanted)) return index;
    }
    return std::nullopt;
}

int TraceModel::present_row() const {
    const auto position = [this](std::size_t number) { return rows_[number - dropped_].position; };
    return static_cast<int>(std::ranges::upper_bound(shown_, present_, {}, position) - shown_.begin()) - 1;
}

std::optional<std::string> TraceModel::active_at(devs::Position position, const std::string& preferred) const {
    std::optional<std::string> last;
    auto row = std::ranges::upper_bound(rows_, position, {}, &devs::TraceRow::position);
    while (row != rows_.begin() && (--row)->position.step == position.step)
        if (row->kind == TraceKind::call && (!last || row->path == preferred)) last = row->path;
    return last;
}

QVariant TraceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const devs::TraceRow& entry = row(index.row());
    if (role == Qt::DisplayRole) return cell_text(entry, index.column());
    if (role == Qt::EditRole && index.column() == step_column) return QString::number(entry.position.step);
    if (role == Qt::EditRole && index.column() == time_column) return number_text(entry.time);
    if (role == Qt::EditRole && index.column() == text_column) return qstr(entry.text);
    if (role == Qt::ToolTipRole) return plain_tooltip(qstr(devs::trace_line(entry)).simplified());
    if (role == Qt::TextAlignmentRole && index.column() == kind_column) return Qt::AlignCenter;
    if (role == Qt::BackgroundRole && entry.position.step % 2 == 1) return QColor(128, 136, 150, 22);
    if (role != Qt::ForegroundRole) return {};
    if (entry.position > present_) return ahead_color();
    return index.column() < kind_column ? muted_color() : color_of(entry.kind);
}

QVariant TraceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    static constexpr std::array titles{"Step", "Time", "Kind", "Component", "What"};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles.at(section) : QVariant();
}

}  // namespace studio
