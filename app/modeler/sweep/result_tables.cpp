#include "app/modeler/sweep/result_tables.hpp"

#include <QFont>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/sweep/summary.hpp"

namespace studio {
namespace {

const QVariant right_aligned = QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);

}  // namespace

void ResultTable::show(SweepResults* results) {
    beginResetModel();
    results_ = results;
    rows_ = results ? static_cast<int>(available_rows()) : 0;
    columns_ = results ? available_columns() : 0;
    endResetModel();
}

int ResultTable::available_columns() const { return static_cast<int>(results_->columns().size()) - result_at(0); }

int ResultTable::result_at(int column) const {
    return column - static_cast<int>(results_->plan().design.factors().size()) - 1;
}

void ResultTable::catch_up() {
    if (columns_ != available_columns()) return start_over();
    if (rows_ > 0) emit dataChanged(index(rows_ - 1, 0), index(rows_ - 1, columns_ - 1));
    if (const int rows = static_cast<int>(available_rows()); rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
}

QVariant ResultTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columns_) return {};
    const int result = result_at(section);
    if (result == -1) return count_title();
    return qstr(result < 0 ? results_->plan().design.factors()[section].path : results_->columns()[result].name);
}

void PointTable::show_differences(bool differences) {
    differences_ = differences;
    if (rowCount() > 0) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QVariant PointTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::TextAlignmentRole) return right_aligned;
    const PointSummary& point = results().point(index.row());
    const int result = result_at(index.column());
    if (result == -1 && point.is_imprecise) {
        if (role == Qt::DecorationRole) return icon("warning");
        if (role == Qt::ToolTipRole) return QObject::tr("The limit of replications came before the precision.");
    }
    if (result < 0) {
        if (role != Qt::DisplayRole) return {};
        return result == -1 ? QString::number(point.replications)
                            : qstr(results().plan().design.settings_at(point.point)[index.column()].value);
    }
    const SampleStatistics& sample = differences_ ? point.estimates[result].difference : point.estimates[result].value;
    const double confidence = results().plan().settings.confidence;
    const bool lacks_runs = sample.count() < point.replications &&
                            (sample.count() > 0 || (!differences_ && point.estimates[result].has_nan));
    if (role == Qt::DisplayRole)
        return qstr(interval_text(sample, confidence)) +
               (lacks_runs ? QObject::tr(" (of %1)").arg(sample.count()) : QString());
    if (role == Qt::ToolTipRole && sample.count() > 1)
        return QObject::tr("Mean %1, standard deviation %2, of %3 runs")
            .arg(sample.mean())
            .arg(sample.deviation())
            .arg(sample.count());
    if (role != Qt::FontRole || !differences_ || !is_significant(sample, confidence)) return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

void RunTable::show_only_failures(bool only) {
    only_failures_ = only;
    start_over();
}

std::size_t RunTable::available_rows() const {
    return only_failures_ ? results().failures().size() : results().rows().size();
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const SweepResults::Failure* failure = results().failure_of(source_row(index.row()));
    const bool tells_failure = failure && result_at(index.column()) == 0;
    switch (role) {
    case Qt::DisplayRole:
        return qstr(tells_failure ? failure->problem.message
                                  : results().texts_of(source_row(index.row()))[index.column()]);
    case Qt::DecorationRole: return tells_failure ? icon("error") : QVariant();
    case Qt::ToolTipRole: return failure ? plain_tooltip(qstr(failure->problem.message)) : QVariant();
    case Qt::TextAlignmentRole: return tells_failure ? QVariant() : right_aligned;
    default: return {};
    }
}

}  // namespace studio
