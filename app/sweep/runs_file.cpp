#include "app/sweep/runs_file.hpp"

#include "app/sweep/cells.hpp"
#include "codegen/file/whole_file.hpp"

namespace studio {
namespace {

std::string runs_header(const SweepRun& sweep) {
    std::string header = factor_cells(sweep.plan().design) + "replication";
    for (const ResultColumn& column : sweep.ledger()->columns()) header += ',' + cell_of(column.name);
    return header;
}

std::string run_cells(const Design& design, RunId run) {
    return point_cells(design, run.point) + std::to_string(run.replication);
}

// Nothing at the end of the file, or if the row is cut off. A quoted cell may hold line ends.
std::optional<std::string> read_row(QIODevice& file) {
    for (QByteArray row; !file.atEnd();) {
        const QByteArray line = file.readLine();
        if (!line.endsWith('\n')) break;
        if ((row += line).count('"') % 2 == 0) return row.chopped(1).toStdString();
    }
    return std::nullopt;
}

}  // namespace

std::string factor_cells(const Design& design) {
    std::string cells;
    for (const Factor& factor : design.factors()) cells += cell_of(factor.path) + ',';
    return cells;
}

std::string point_cells(const Design& design, std::uint64_t point) {
    std::string cells;
    for (const devs::Setting& setting : design.settings_at(point)) cells += cell_of(setting.value) + ',';
    return cells;
}

void RunsFile::fail(const std::string& cause) const {
    throw std::runtime_error("cannot write " + file_.fileName().toStdString() + ": " + cause);
}

void RunsFile::write(const std::string& line) {
    const std::string text = line + '\n';
    if (file_.write(text.data(), std::ssize(text)) != std::ssize(text) || !file_.flush())
        fail(file_.errorString().toStdString());
    size_ += std::ssize(text);
}

void RunsFile::begin(const SweepRun& sweep) {
    if (file_.fileName() == "-" ? !file_.open(stdout, QIODevice::WriteOnly) : !file_.open(QIODevice::WriteOnly))
        fail(file_.errorString().toStdString());
    write(runs_header(sweep));
}

void RunsFile::resume(SweepRun& sweep) {
    QFile old(file_.fileName());
    if (!old.open(QIODevice::ReadOnly)) fail(old.errorString().toStdString());
    const std::optional<std::string> header = read_row(old);
    if (!header) return begin(sweep);
    if (header != runs_header(sweep)) fail("it has other columns than this sweep");
    const Ledger& ledger = *sweep.ledger();
    for (size_ = old.pos(); const std::optional<std::string> row = read_row(old); size_ = old.pos()) {
        const std::string start = run_cells(sweep.plan().design, ledger.next());
        if (ledger.is_complete() || !row->starts_with(start + ',') ||
            split_cells(*row).size() != split_cells(*header).size())
            fail("its row " + std::to_string(ledger.runs() + 2) + " is not this sweep's");
        sweep.replay(std::string_view(*row).substr(start.size()));
    }
    if (!file_.resize(size_) || !file_.open(QIODevice::Append)) fail(file_.errorString().toStdString());
}

qint64 RunsFile::append(const SweepPlan& plan, const RunResult& run) {
    const qint64 start = size_;
    write(run_cells(plan.design, {run.point, run.replication}) + run.cells);
    return start;
}

std::string RunsFile::row_at(qint64 start) {
    QFile reader(file_.fileName());
    return reader.open(QIODevice::ReadOnly) && reader.seek(start) ? read_row(reader).value_or("") : "";
}

void RunsFile::copy_to(const QString& path) const {
    QFile reader(file_.fileName());
    if (!reader.open(QIODevice::ReadOnly)) fail(reader.errorString().toStdString());
    write_whole_file(path, [&](QIODevice& copy) {
        while (!reader.atEnd()) copy.write(reader.read(1 << 20));
    });
}

}  // namespace studio
