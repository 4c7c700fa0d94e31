#include "codegen/edit/breakpoints.hpp"

#include <QRegularExpression>

namespace studio {
namespace {

class BreakpointFollower {
public:
    BreakpointFollower(const Workspace& workspace, const std::string& root_class, const PathRule& rule)
        : workspace_(workspace), root_class_(root_class), rule_(rule) {}

    std::vector<std::string> follow(const QString& when) const {
        static const QRegularExpression of_glob(R"(^(\s*(event|internal|external|confluent|message)\s*:\s*)(\S+)\s*$)");
        if (const QRegularExpressionMatch found = of_glob.match(when); found.hasMatch()) {
            const GlobKind kind = found.captured(2) == "message" ? GlobKind::observe : GlobKind::debug;
            std::vector<std::string> globs = paths(found.captured(3), kind);
            for (std::string& glob : globs) glob.insert(0, found.captured(1).toStdString());
            return globs;
        }
        // Quoted text, numbers and the word before a colon are passed over.
        static const QRegularExpression word(R"("[^"]*"|\d[\w.]*|\w+\s*:(?!:)|([A-Za-z_]\w*(?:\[[\d*]+\]|\.\w+)*))");
        QString changed;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& found : word.globalMatch(when)) {
            if (!found.hasCaptured(1)) continue;
            const std::optional<QString> name = variable(found.captured(1));
            if (!name) return {};
            changed += when.mid(done, found.capturedStart(1) - done) + *name;
            done = found.capturedEnd(1);
        }
        return {(changed + when.mid(done)).toStdString()};
    }

private:
    std::vector<std::string> paths(const QString& glob, GlobKind kind) const {
        return follow_glob(workspace_, root_class_, glob.toStdString(), kind, rule_);
    }

    // A condition writes `p.` before a sysparam, may write `s.` before a state, and may go on into a container.
    std::optional<QString> variable(const QString& name) const {
        static const QRegularExpression parts(R"(^((?:.*\.)?)([sp]\.)(\w+)(.*))");
        const QRegularExpressionMatch found = parts.match(name);
        const QString marker = found.captured(2);
        const GlobKind kind = marker == "p." ? GlobKind::sysparam : GlobKind::observe;
        const QString plain = marker.isEmpty() ? name : found.captured(1) + found.captured(3);
        for (qsizetype end = plain.size(); end > 0; end = plain.lastIndexOf('[', end - 1)) {
            const std::vector<std::string> followed = paths(plain.left(end), kind);
            if (followed.empty()) return std::nullopt;
            QString path = QString::fromStdString(followed.front());
            if (path == plain.left(end)) continue;
            return path.insert(path.lastIndexOf('.') + 1, marker) + plain.mid(end) + found.captured(4);
        }
        return enum_value(name);
    }

    QString enum_value(const QString& name) const {
        for (const Enum& type : workspace_.main.project.enums) {
            const Symbol value{Symbol::Kind::enum_value, type.name, name.toStdString()};
            const PathChange change = rule_({&value, 1});
            if (change.kind == PathChange::Kind::replaced) return QString::fromStdString(change.text);
        }
        return name;
    }

    const Workspace& workspace_;
    const std::string& root_class_;
    const PathRule& rule_;
};

}  // namespace

std::vector<std::string> follow_breakpoint(const Workspace& workspace, const std::string& root_class,
                                           const std::string& when, const PathRule& rule) {
    return BreakpointFollower(workspace, root_class, rule).follow(QString::fromStdString(when));
}

}  // namespace studio
