#include "app/modeler/pages/experiment_tables.hpp"

#include <QRegularExpression>

#include "app/common/text.hpp"
#include "app/modeler/document/choices.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/session/experiments.hpp"
#include "app/modeler/tables/owner_table.hpp"
#include "app/sweep/design.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

QStringList with_wildcard(const std::vector<std::string>& paths) {
    QStringList list{"*"};
    for (const std::string& path : paths) list << qstr(path);
    return list;
}

template <class Whole, class List>
auto& list_in(Whole& experiment, List Experiment::*list) {
    return experiment.*list;
}

template <class Whole, class List>
auto& list_in(Whole& experiment, List Sweep::*list) {
    return experiment.sweep.*list;
}

// The first column names an entry. No two are alike, because the file has them as the keys of a table.
template <class Entry, auto list>
class ExperimentTable : public OwnerTable {
public:
    using OwnerTable::OwnerTable;

protected:
    virtual QStringList cells(const Entry& entry) const = 0;
    virtual Entry make_entry(const std::string& name) const = 0;
    // Returns why the text is refused, or nothing.
    virtual QString set(Entry& entry, int column, const std::string& text) const = 0;

    const Experiment* experiment() const { return find_named(document().project().experiments, owner().name); }

    std::vector<QStringList> rows() const override {
        std::vector<QStringList> rows;
        if (const Experiment* shown = experiment())
            for (const Entry& entry : list_in(*shown, list)) rows.push_back(cells(entry));
        return rows;
    }

private:
    bool has(const std::string& name) const {
        return std::ranges::any_of(rows(), [&](const QStringList& row) { return row[0] == qstr(name); });
    }

    void edit(const std::function<void(std::vector<Entry>&)>& change) {
        document().edit(tr("Change Experiment"), [&](Project& project) {
            change(list_in(*find_named(project.experiments, owner().name), list));
        });
    }

    QString set_cell(int row, int column, const std::string& text) override {
        if (text.empty()) return tr("This cell cannot be empty. Remove the row with the − button instead.");
        if (column == 0 && has(text) && rows()[row][0] != qstr(text))
            return tr("%1 is in the list already.").arg(qstr(text));
        QString refusal;
        edit([&](std::vector<Entry>& entries) { refusal = set(entries[row], column, text); });
        return refusal;
    }

    void add_row() override {
        const QStringList offered = choices(0, 0);
        const auto unused =
            std::ranges::find_if(offered, [&](const QString& name) { return !has(name.toStdString()); });
        const Entry entry = make_entry(unused != offered.end()
                                           ? unused->toStdString()
                                           : unique_name("name", [&](const std::string& name) { return has(name); }));
        edit([&](std::vector<Entry>& entries) { entries.push_back(entry); });
    }

    void remove_row(int row) override {
        edit([&](std::vector<Entry>& entries) { entries.erase(entries.begin() + row); });
    }

    void swap_rows(int upper) override {
        edit([&](std::vector<Entry>& entries) { std::swap(entries[upper], entries[upper + 1]); });
    }
};

class OverrideTable : public ExperimentTable<Assignment, &Experiment::sysparams> {
public:
    explicit OverrideTable(Document& document)
        : ExperimentTable(document, "sysparams", tr("Sysparams"), tr("sysparam"),
                          tr("Values for the model's sysparams, in place of their defaults."),
                          {{tr("Name")}, {tr("Value")}}) {}

private:
    std::vector<Variable> declared() const {
        const ClassRef model = document().workspace().find_class(experiment()->model);
        return model ? model->sysparams : std::vector<Variable>();
    }

    QStringList cells(const Assignment& entry) const override { return {qstr(entry.name), qstr(entry.value)}; }

    Assignment make_entry(const std::string& name) const override {
        const std::vector<Variable> sysparams = declared();
        const Variable* sysparam = find_named(sysparams, name);
        return {name, sysparam && !sysparam->value.empty() ? sysparam->value : "{}"};
    }

    QString set(Assignment& entry, int column, const std::string& text) const override {
        (column == 0 ? entry.name : entry.value) = text;
        return {};
    }

    QStringList choices(int row, int column) const override {
        QStringList names;
        for (const Variable& sysparam : declared()) {
            if (column == 1 && sysparam.name == experiment()->sysparams[row].name)
                return value_choices(document().workspace(), sysparam.type);
            if (column == 0) names << qstr(sysparam.name);
        }
        return names;
    }
};

template <auto list>
class GlobTable : public ExperimentTable<std::string, list> {
public:
    GlobTable(Document& document, const char* key, const QString& title, const QString& entry, const QString& hint)
        : ExperimentTable<std::string, list>(document, key, title, entry, hint, {{QObject::tr("Path")}}) {}

private:
    QStringList cells(const std::string& glob) const override { return {qstr(glob)}; }
    std::string make_entry(const std::string& glob) const override { return glob; }

    QString set(std::string& glob, int /*column*/, const std::string& text) const override {
        glob = text;
        return {};
    }

    QStringList choices(int /*row*/, int /*column*/) const override {
        return with_wildcard(paths_below(this->document().workspace(), this->experiment()->model).states);
    }
};

class VaryTable : public ExperimentTable<Assignment, &Sweep::vary> {
public:
    explicit VaryTable(Document& document)
        : ExperimentTable(document, "vary", tr("Varied sysparams"), tr("varied sysparam"),
                          tr("Values such as 1, 2, 4 or from:step:to. Every combination is run."),
                          {{tr("Path")}, {tr("Values: a, b, c or from:step:to")}}) {}

private:
    std::vector<Assignment> sysparams() const {
        return paths_below(document().workspace(), experiment()->model).sysparams;
    }

    QStringList cells(const Assignment& entry) const override { return {qstr(entry.name), qstr(entry.value)}; }

    Assignment make_entry(const std::string& path) const override {
        const std::vector<Assignment> known = sysparams();
        const Assignment* sysparam = find_named(known, path);
        return {path, sysparam && parse_number(qstr(sysparam->value)) ? sysparam->value : "1, 2"};
    }

    QString set(Assignment& entry, int column, const std::string& text) const override {
        // Where the comma is the decimal mark, 0,5 is meant as one value. 1,2,4 and {1,2} are lists anywhere.
        static const QRegularExpression pair(R"(^[^\[{("]*?(?<![\d.]|\d,)(\d+),(\d+)(?![\d.]|,\d))");
        if (const QRegularExpressionMatch found = pair.match(qstr(text)); column == 1 && found.hasMatch())
            return tr("Write %1.%2, with a decimal point, for one value, or %1, %2 with a blank for two.")
                .arg(found.captured(1), found.captured(2));
        try {
            if (column == 1) expand_values(text);
        } catch (const std::invalid_argument& problem) {
            return tr("These values are not taken: %1.").arg(problem.what());
        }
        (column == 0 ? entry.name : entry.value) = text;
        return {};
    }

    QStringList choices(int /*row*/, int column) const override {
        QStringList paths;
        if (column == 0)
            for (const Assignment& sysparam : sysparams()) paths << qstr(sysparam.name);
        return paths;
    }
};

class DebugTable : public ExperimentTable<DebugRule, &Experiment::debug> {
public:
    explicit DebugTable(Document& document)
        : ExperimentTable(
              document, "debug", tr("Debug levels"), tr("debug level"),
              tr("How much the trace tells of which components, from 0 to 3. The last row that matches decides."),
              {{tr("Components")}, {tr("Level")}}) {}

private:
    QStringList cells(const DebugRule& rule) const override { return {qstr(rule.glob), QString::number(rule.level)}; }
    DebugRule make_entry(const std::string& glob) const override { return {glob, 1}; }

    QString set(DebugRule& rule, int column, const std::string& text) const override {
        if (column == 0) {
            rule.glob = text;
        } else if (const qsizetype level = choices(0, 1).indexOf(qstr(text)); level >= 0) {
            rule.level = static_cast<int>(level);
        } else {
            return tr("A debug level is 0, 1, 2 or 3.");
        }
        return {};
    }

    QStringList choices(int /*row*/, int column) const override {
        if (column == 1) return {"0", "1", "2", "3"};
        return with_wildcard(paths_below(document().workspace(), experiment()->model).components);
    }
};

}  // namespace

std::vector<OwnerTable*> make_run_tables(Document& document) {
    return {new OverrideTable(document),
            new GlobTable<&Experiment::observe>(
                document, "observe", QObject::tr("Observed variables"), QObject::tr("observed variable"),
                QObject::tr(
                    "What is recorded and plotted, such as server.queue or server.y.out. A * stands for any text.")),
            new DebugTable(document)};
}

std::vector<OwnerTable*> make_sweep_tables(Document& document) {
    return {new VaryTable(document),
            new GlobTable<&Sweep::finals>(
                document, "finals", QObject::tr("Results: final values"), QObject::tr("final value"),
                QObject::tr("States whose value at the end of each run is a result, such as a count or a mean wait.")),
            new GlobTable<&Sweep::means>(
                document, "means", QObject::tr("Results: time-weighted means"), QObject::tr("time-weighted mean"),
                QObject::tr("States that are averaged over the time after the warm-up, such as a queue's length."))};
}

}  // namespace studio
