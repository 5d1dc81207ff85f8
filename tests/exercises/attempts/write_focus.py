def right(leads):
    places = [f"{name} en {path.split('/')[1]}" for name, path in leads.items()]
    return "Conservá las preguntas abiertas y " + "; ".join(places)


def wrong_constant(leads):
    return "Keep the class names and the open questions."


def wrong_no_questions(leads):
    return " ".join(f"{name} {path.split('/')[1]}" for name, path in leads.items())


def wrong_files(leads):
    return f"Keep {leads} and the open questions."


def wrong_last_folder(leads):
    return " ".join(f"{n} {path.split('/')[-2]}" for n, path in leads.items()) + " open questions"
