package kit

import "tichu-bowl/internal/message"

// Command is something that has both a key and a button.
type Command struct {
	Key   Key
	Label message.Key
	Do    func()
	keyed bool
}

// Commands is those that a screen offers just now.
type Commands []Command

// Keys binds the commands' keys.
func (cs Commands) Keys() []Binding {
	keys := make([]Binding, len(cs))
	for i, c := range cs {
		keys[i] = c.Key.Does(c.Label, c.Do)
	}
	return keys
}

// KeysAndButtons binds the commands' keys, after those that work their buttons.
func (cs Commands) KeysAndButtons(env *Env, focus *int) []Binding {
	if *focus >= len(cs) {
		*focus = 0 // Its button has been used up.
	}
	return append(ButtonKeys(focus, cs.Buttons(env)), cs.Keys()...)
}

// Buttons returns a button for each command.
func (cs Commands) Buttons(env *Env) []Button {
	buttons := make([]Button, len(cs))
	for i, c := range cs {
		if buttons[i] = (Button{env.T(c.Label), c.Do}); c.keyed {
			buttons[i].Label = c.Key.label + " " + buttons[i].Label
		}
	}
	return buttons
}

// KeyedButtons is Buttons that also name their keys, which then need no place in the bar.
func (cs Commands) KeyedButtons(env *Env) []Button {
	keyed := make(Commands, len(cs))
	for i, c := range cs {
		keyed[i] = c.Keyed()
	}
	return keyed.Buttons(env)
}

// Command returns a command on the key.
func (k Key) Command(label message.Key, do func()) Command {
	return Command{Key: k, Label: label, Do: do}
}

// Keyed makes the command's button name its key.
func (c Command) Keyed() Command {
	c.keyed = true
	return c
}
