#include "tests/engine/oracle/hierarchical.hpp"

#include <algorithm>
#include <limits>
#include <memory>

namespace oracle {
namespace {

// Bag order goes by the sender's place in the model and then by the order sent, whatever way a message took.
struct Envelope {
    Message message;
    int sender;
    std::size_t serial;
};
using Envelopes = std::vector<Envelope>;

struct World {
    bool classic;
    std::uint64_t step = 0;
    int atomics = 0;
    History history;
};

std::vector<Message> opened(const Envelopes& envelopes) {
    std::vector<Message> messages;
    for (const Envelope& envelope : envelopes) messages.push_back(envelope.message);
    return messages;
}

class Processor {
public:
    Processor(World& world, std::string path) : world_(world), path_(std::move(path)) {}
    virtual ~Processor() = default;

    void i_message(double t) {
        note('i', t, {});
        initialise(t);
    }
    // Returns the y-message.
    Envelopes star_message(double t) {
        note('*', t, {});
        is_firing_ = true;
        Envelopes outputs = fire(t);
        if (!outputs.empty()) note('y', t, outputs);
        return outputs;
    }
    void x_message(const Envelopes& inputs, double t) {
        if (!inputs.empty()) note('x', t, inputs);
        transition(inputs, t);
        is_firing_ = false;
    }

    double tn() const { return tn_; }
    bool is_firing() const { return is_firing_; }

protected:
    virtual void initialise(double t) = 0;
    virtual Envelopes fire(double t) = 0;
    virtual void transition(Envelopes inputs, double t) = 0;

    World& world_;
    const std::string path_;
    double tn_ = 0;

private:
    void note(char kind, double t, const Envelopes& content) {
        world_.history.messages.push_back({world_.step, kind, path_, t, opened(content)});
    }

    bool is_firing_ = false;
};

class AtomicSimulator final : public Processor {
public:
    AtomicSimulator(World& world, std::string path, const Spec& spec)
        : Processor(world, std::move(path)),
          behaviour_(spec.seed, spec.has_elapsed),
          elapsed_(spec.has_elapsed ? Behaviour::elapsed_at_start : 0),
          place_(world.atomics++) {}

private:
    void initialise(double t) override {
        tl_ = t - elapsed_;
        tn_ = tl_ + behaviour_.ta();
    }

    Envelopes fire(double /*t*/) override {
        Envelopes outputs;
        for (const Message& message : behaviour_.lambda()) outputs.push_back({message, place_, outputs.size()});
        return outputs;
    }

    void transition(Envelopes inputs, double t) override {
        std::stable_sort(inputs.begin(), inputs.end(), [](const Envelope& a, const Envelope& b) {
            return std::tie(a.message.port, a.sender, a.serial) < std::tie(b.message.port, b.sender, b.serial);
        });
        const char kind = !is_firing() ? 'e' : inputs.empty() ? 'i' : 'c';
        if (kind == 'i') behaviour_.delta_int(t - tl_);
        if (kind == 'e') behaviour_.delta_ext(t - tl_, opened(inputs));
        if (kind == 'c') behaviour_.delta_conf(t - tl_, opened(inputs));
        tl_ = t;
        tn_ = t + behaviour_.ta();
        world_.history.transitions.push_back({world_.step, path_, t, kind, behaviour_.history()});
    }

    Behaviour behaviour_;
    const double elapsed_;
    const int place_;
    double tl_ = 0;
};

class CoupledCoordinator final : public Processor {
public:
    CoupledCoordinator(World& world, const std::string& path, const Spec& spec)
        : Processor(world, path), spec_(spec), mail_(spec.children.size()), priority_(spec.select) {
        for (int index = 0; const Spec& child : spec.children) {
            const std::string child_path = (path.empty() ? "" : path + ".") + child_name(index);
            if (child.is_atomic()) {
                children_.push_back(std::make_unique<AtomicSimulator>(world, child_path, child));
            } else {
                children_.push_back(std::make_unique<CoupledCoordinator>(world, child_path, child));
            }
            if (std::count(priority_.begin(), priority_.end(), index) == 0) priority_.push_back(index);
            ++index;
        }
    }

private:
    void initialise(double t) override {
        for (const auto& child : children_) child->i_message(t);
        update_tn();
    }

    Envelopes fire(double t) override {
        Envelopes outputs;
        for (int rank = 0; rank < std::ssize(children_); ++rank) {
            const int index = world_.classic ? priority_[rank] : rank;
            if (children_[index]->tn() != t) continue;
            route(index, children_[index]->star_message(t), outputs);
            if (world_.classic) break;
        }
        return outputs;
    }

    void transition(Envelopes inputs, double t) override {
        Envelopes unused;
        route(parent, inputs, unused);
        for (std::size_t index = 0; index < children_.size(); ++index) {
            if (children_[index]->is_firing() || !mail_[index].empty()) children_[index]->x_message(mail_[index], t);
            mail_[index].clear();
        }
        update_tn();
    }

    void route(int from, const Envelopes& envelopes, Envelopes& outputs) {
        for (const Envelope& envelope : envelopes) {
            for (const CouplingSpec& coupling : spec_.couplings) {
                if (coupling.from != from || coupling.from_port != envelope.message.port) continue;
                (coupling.to == parent ? outputs : mail_[coupling.to])
                    .push_back({{coupling.to_port, envelope.message.value}, envelope.sender, envelope.serial});
            }
        }
    }

    void update_tn() {
        tn_ = std::numeric_limits<double>::infinity();
        for (const auto& child : children_) tn_ = std::min(tn_, child->tn());
    }

    const Spec& spec_;
    std::vector<std::unique_ptr<Processor>> children_;
    std::vector<Envelopes> mail_;
    std::vector<int> priority_;
};

}  // namespace

History simulate(const Spec& root, bool classic, const Limits& limits) {
    World world{classic};
    CoupledCoordinator top(world, "", root);
    top.i_message(limits.start);
    while (top.tn() <= limits.until && world.step < limits.steps) {
        ++world.step;
        const double t = top.tn();
        top.star_message(t);
        top.x_message({}, t);
    }
    std::sort(world.history.transitions.begin(), world.history.transitions.end());
    return world.history;
}

}  // namespace oracle
